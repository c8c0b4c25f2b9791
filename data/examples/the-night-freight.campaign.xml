<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="d20">
  <name>The Night Freight</name>
  <characters>
    <character level="3" hit-points="22" speed="30">
      <name>Juno Vale</name>
      <origin>Courier with a rebuilt eye</origin>
      <scores attack="2" assess="1" avoid="2" balance="2" brain="1" build="1"/>
      <weapons>
        <weapon name="Pistol" type="ballistic" die="d6" body="balance"/>
        <weapon name="Knife" type="cutting" die="d4" body="balance"/>
      </weapons>
      <modifiers>
        <modifier name="Targeting eye" value="1" scope="attacks"/>
      </modifiers>
      <status fatigue="1" potential="32"/>
    </character>
    <character level="3" hit-points="30" speed="25">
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
    <character level="3" hit-points="16" speed="30" low-light-vision="true">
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
    <character npc="true" level="2" hit-points="14" speed="30">
      <name>Yard guard</name>
      <scores attack="2" avoid="1" brawn="2" balance="1"/>
      <weapons>
        <weapon name="Baton" type="blunt" die="d6" body="brawn"/>
      </weapons>
      <armors>
        <armor name="Vest" type="ballistic" reduction="2"/>
      </armors>
    </character>
  </npcs>
</campaign>
