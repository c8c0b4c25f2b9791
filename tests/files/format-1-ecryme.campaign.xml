<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="ecryme" id="f2608d58-dea2-4bc2-bdb5-d906d7ff83e7">
  <name>The Last Traverse</name>
  <characters>
    <character id="2cac3477-6f17-40fb-b543-bd98b56236ea">
      <name>Apolline Roux</name>
      <origin>Duellist for hire</origin>
      <skills athletics="4" fencing="5" brawling="2" shooting="2" traumatology="2" urbanotechnology="3" quibbling="3" loquacity="2" guile="3" performance="2"/>
      <spleen>Killing someone who did not deserve it</spleen>
      <ideal>A school of her own</ideal>
      <traits>
        <trait name="Quick" value="2"/>
        <trait name="Well known" value="1"/>
        <trait name="Proud" value="-1"/>
      </traits>
      <specializations>
        <specialization name="Sabre" skill="fencing"/>
      </specializations>
      <manoeuvres>
        <manoeuvre name="Lantern feint" notes="Her own trick: a flash of light in the eyes"/>
      </manoeuvres>
      <weapons>
        <weapon name="Sabre" effect="3"/>
      </weapons>
      <impacts physical-light="1"/>
      <test skill="fencing" total="15" difficulty="8" max-margin="7" specialized="true"/>
    </character>
    <character id="2b6e8ca3-7cda-44ad-b6d0-7619f12efd06">
      <name>Barnabé Fosse</name>
      <origin>Bridge engineer</origin>
      <skills athletics="3" driving="3" brawling="4" anthropomechanology="5" ecrymology="2" traversology="5" urbanotechnology="2" quibbling="2" creativity="2"/>
      <spleen>That the span he signed for will fall</spleen>
      <ideal>To join the last two islands</ideal>
      <traits>
        <trait name="Broad" value="1"/>
        <trait name="Patient" value="1"/>
      </traits>
      <specializations>
        <specialization name="Steam engines" skill="anthropomechanology"/>
        <specialization name="Pylons" skill="traversology"/>
      </specializations>
      <weapons>
        <weapon name="Spanner" effect="1"/>
      </weapons>
      <impacts physical-superficial="2"/>
    </character>
    <character id="003c312c-5a94-4c11-9b82-f8f69fd1976b">
      <name>Célestine Marais</name>
      <origin>Surgeon, and secretly a cephal</origin>
      <skills athletics="1" shooting="2" ecrymology="4" traumatology="5" urbanotechnology="2" quibbling="3" loquacity="4" guile="2" entelechy="2" scoria="4"/>
      <spleen>Being found out</spleen>
      <ideal>A cure for the silver burn</ideal>
      <traits>
        <trait name="Steady hands" value="2"/>
      </traits>
      <specializations>
        <specialization name="Burns" skill="traumatology"/>
      </specializations>
      <weapons>
        <weapon name="Pistol" effect="3"/>
      </weapons>
      <impacts mental-light="1"/>
    </character>
    <character id="20cbb66d-296c-45ef-a108-1ff3863d3d1d">
      <name>Désiré Pic</name>
      <origin>Pamphleteer</origin>
      <skills athletics="2" driving="1" brawling="1" urbanotechnology="4" quibbling="5" creativity="4" loquacity="5" guile="4" performance="2"/>
      <spleen>Being ignored</spleen>
      <ideal>A vote for every line worker</ideal>
      <traits>
        <trait name="Silver tongue" value="3"/>
        <trait name="In debt" value="-1"/>
      </traits>
      <specializations>
        <specialization name="Crowds" skill="quibbling"/>
        <specialization name="Rumours" skill="loquacity"/>
      </specializations>
    </character>
  </characters>
  <npcs>
    <character id="2caf4b7b-b06a-4054-b6e2-af2be9d0d0d2" npc="true">
      <name>Toll captain</name>
      <skills fencing="4" quibbling="3"/>
      <weapons>
        <weapon name="Sword" effect="3"/>
      </weapons>
      <impacts physical-serious="1"/>
    </character>
  </npcs>
  <journal>
    <entry kind="test" time="2026-12-25T16:13:48Z" who="Apolline Roux" id="2cac3477-6f17-40fb-b543-bd98b56236ea" dice="3 5" sides="6h 6h" skill="fencing" total="15" difficulty="8" outcome="success" margin="7" lead="emotion"/>
    <entry kind="attitude" time="2026-12-25T16:13:49Z" who="Toll captain" id="2caf4b7b-b06a-4054-b6e2-af2be9d0d0d2" npc="true" dice="6 3 2 1" sides="6h 6h 6h 6h" skill="fencing"/>
    <entry kind="attitude" time="2026-12-25T16:13:50Z" who="Apolline Roux" id="2cac3477-6f17-40fb-b543-bd98b56236ea" dice="6 5 4 3" sides="6h 6h 6h 6h" skill="fencing"/>
    <entry kind="blow" time="2026-12-25T16:13:51Z" who="Apolline Roux" id="2cac3477-6f17-40fb-b543-bd98b56236ea" other="Toll captain" attack="16" defence="7"/>
    <entry kind="impact" time="2026-12-25T16:13:51Z" who="Toll captain" id="2caf4b7b-b06a-4054-b6e2-af2be9d0d0d2" npc="true" category="physical" rank="serious"/>
    <entry kind="blow" time="2026-12-25T16:13:51Z" who="Toll captain" id="2caf4b7b-b06a-4054-b6e2-af2be9d0d0d2" npc="true" other="Apolline Roux" attack="13" defence="12"/>
    <entry kind="impact" time="2026-12-25T16:13:51Z" who="Apolline Roux" id="2cac3477-6f17-40fb-b543-bd98b56236ea" category="physical" rank="light"/>
  </journal>
</campaign>
