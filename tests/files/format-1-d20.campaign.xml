<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="d20" id="79ac3979-63d9-469a-adf0-83e1e2b6bb0d">
  <name>The Night Freight</name>
  <characters>
    <character id="6ad0a6da-180c-4612-8859-6bac2066f791" level="3" hit-points="22" speed="30">
      <name>Juno Vale</name>
      <origin>Courier with a rebuilt eye</origin>
      <scores attack="2" assess="1" avoid="2" balance="2" brain="1" build="1"/>
      <weapons>
        <weapon name="Pistol" type="ballistic" die="d6" body="balance" used="true"/>
        <weapon name="Knife" type="cutting" die="d4" body="balance" used="true"/>
      </weapons>
      <modifiers>
        <modifier name="Targeting eye" value="1" scope="attacks"/>
      </modifiers>
      <status fatigue="1" potential="32"/>
      <turn major="1" minor="1"/>
    </character>
    <character id="ed3f79e9-bcdb-4308-8717-fcac4f529f6d" level="3" hit-points="30" speed="25">
      <name>Oskar Dray</name>
      <origin>Freight handler</origin>
      <scores attack="2" affect="2" avoid="1" brawn="3" build="2"/>
      <weapons>
        <weapon name="Pry bar" type="blunt" die="d8" body="brawn"/>
      </weapons>
      <armors>
        <armor name="Loader’s vest" reduction="1"/>
      </armors>
      <proficiencies>
        <proficiency name="Union card" notes="Talking to dock crews"/>
      </proficiencies>
    </character>
    <character id="13f3e916-a707-423a-945d-fed589f9316d" level="3" hit-points="16" speed="30" low-light-vision="true">
      <name>Wren</name>
      <origin>Hears the current in the walls</origin>
      <scores attack="1" affect="1" assess="2" avoid="1" balance="1" brain="3"/>
      <surges>
        <surge name="Arc" notes="A spark from the nearest cable" type="shock" stamina="2" die="d8"/>
        <surge name="Blackout" notes="Every lamp in the room fails" stamina="1"/>
      </surges>
      <status potential="10"/>
    </character>
  </characters>
  <npcs>
    <character id="6ecac94d-9480-423f-85b7-eb637f596e13" npc="true" level="2" hit-points="14" speed="30">
      <name>Yard guard</name>
      <scores attack="2" avoid="1" brawn="2" balance="1"/>
      <weapons>
        <weapon name="Baton" type="blunt" die="d6" body="brawn"/>
      </weapons>
      <armors>
        <armor name="Vest" type="ballistic" reduction="2"/>
      </armors>
      <status damage="14" dying="2"/>
    </character>
  </npcs>
  <scene round="1" turn="6ecac94d-9480-423f-85b7-eb637f596e13">
    <order>
      <place who="6ad0a6da-180c-4612-8859-6bac2066f791"/>
      <place who="6ecac94d-9480-423f-85b7-eb637f596e13"/>
      <place who="ed3f79e9-bcdb-4308-8717-fcac4f529f6d"/>
      <place who="13f3e916-a707-423a-945d-fed589f9316d"/>
    </order>
  </scene>
  <journal>
    <entry kind="round" time="2026-12-25T16:13:44Z" number="1"/>
    <entry kind="check" time="2026-12-25T16:13:44Z" who="Juno Vale" id="6ad0a6da-180c-4612-8859-6bac2066f791" dice="15 3" sides="20h 20h" action="attack" outcome="hit" total="19" against="5" other="Yard guard"/>
    <entry kind="damage" time="2026-12-25T16:13:45Z" who="Juno Vale" id="6ad0a6da-180c-4612-8859-6bac2066f791" dice="4 6" sides="6h 6h" amount="12"/>
    <entry kind="dealt" time="2026-12-25T16:13:45Z" who="Yard guard" id="6ecac94d-9480-423f-85b7-eb637f596e13" npc="true" armor="2" amount="12"/>
    <entry kind="harmed" time="2026-12-25T16:13:45Z" who="Yard guard" id="6ecac94d-9480-423f-85b7-eb637f596e13" npc="true" amount="10" left="4"/>
    <entry kind="check" time="2026-12-25T16:13:45Z" who="Juno Vale" id="6ad0a6da-180c-4612-8859-6bac2066f791" dice="20 1" sides="20h 20h" action="attack" outcome="critical-hit" total="22" against="3" other="Yard guard"/>
    <entry kind="damage" time="2026-12-25T16:13:46Z" who="Juno Vale" id="6ad0a6da-180c-4612-8859-6bac2066f791" dice="1" sides="4h" amount="5"/>
    <entry kind="harmed" time="2026-12-25T16:13:46Z" who="Yard guard" id="6ecac94d-9480-423f-85b7-eb637f596e13" npc="true" amount="5" left="0"/>
    <entry kind="dying" time="2026-12-25T16:13:46Z" who="Yard guard" id="6ecac94d-9480-423f-85b7-eb637f596e13" npc="true" dice="2" sides="4h" rounds="3"/>
    <entry kind="dying" time="2026-12-25T16:13:47Z" who="Yard guard" id="6ecac94d-9480-423f-85b7-eb637f596e13" npc="true" rounds="2"/>
  </journal>
</campaign>
