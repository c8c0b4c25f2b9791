<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="encounter" id="0889551a-0c5b-41ac-a63e-03cf5985eba2">
  <name>The Harbour Watch</name>
  <characters>
    <character id="be596ff2-e6e2-4fec-9b44-018499281e8f">
      <name>Breakwater</name>
      <origin>A docker who hardens like coral</origin>
      <status-dice green="d6" yellow="d8" red="d12"/>
      <health full="32" yellow-at="24" red-at="11"/>
      <powers>
        <power name="Strength" die="d12"/>
        <power name="Coral skin" die="d8"/>
      </powers>
      <qualities>
        <quality name="Close combat" die="d10"/>
        <quality name="Ships" die="d8"/>
      </qualities>
      <status limit-breaks="1"/>
      <throw action="attack" min="3" mid="7" max="9" target="8295754b-1700-4995-88a9-3c3ef0bfe1be" applied="true"/>
    </character>
    <character id="e0792606-218d-4095-8fd7-b99543eaadb0" curses="shadow">
      <name>Lamplight</name>
      <origin>The last keeper of the north light</origin>
      <status-dice green="d8" yellow="d8" red="d10"/>
      <health full="26" yellow-at="19" red-at="9"/>
      <powers>
        <power name="Radiance" die="d10"/>
        <power name="Flight" die="d6"/>
      </powers>
      <qualities>
        <quality name="Alertness" die="d10"/>
        <quality name="Old songs" die="d8"/>
      </qualities>
    </character>
    <character id="18557f63-0e03-4b85-98d5-e05e42161716" curses="lucky-slots">
      <name>Snake Eyes</name>
      <origin>A card sharp who lost a bet with the tide</origin>
      <status-dice green="d8" yellow="d10" red="d8"/>
      <health full="24" yellow-at="18" red-at="8"/>
      <powers>
        <power name="Sleight" die="d8"/>
        <power name="Hunches" die="d10"/>
      </powers>
      <qualities>
        <quality name="Banter" die="d8"/>
        <quality name="Underworld" die="d10"/>
      </qualities>
    </character>
  </characters>
  <npcs>
    <character id="8295754b-1700-4995-88a9-3c3ef0bfe1be" npc="true" die="d8">
      <name>Captain Brine</name>
      <status-dice green="d6" yellow="d6" red="d6"/>
    </character>
    <character id="93817257-d4fd-4e16-8dea-75fc020a2c73" npc="true">
      <name>Drowned sailor</name>
      <status-dice green="d6" yellow="d6" red="d6"/>
    </character>
  </npcs>
  <scene round="1" turn="be596ff2-e6e2-4fec-9b44-018499281e8f">
    <order>
      <place who="be596ff2-e6e2-4fec-9b44-018499281e8f"/>
      <place who="8295754b-1700-4995-88a9-3c3ef0bfe1be"/>
      <place who="e0792606-218d-4095-8fd7-b99543eaadb0"/>
      <place who="93817257-d4fd-4e16-8dea-75fc020a2c73"/>
      <place who="18557f63-0e03-4b85-98d5-e05e42161716"/>
    </order>
  </scene>
  <journal>
    <entry kind="round" time="2026-12-25T16:13:34Z" number="1"/>
    <entry kind="throw" time="2026-12-25T16:13:34Z" who="Breakwater" id="be596ff2-e6e2-4fec-9b44-018499281e8f" dice="9 7 3" sides="12h 10h 6h" action="attack" min="3" mid="7" max="9"/>
    <entry kind="attack" time="2026-12-25T16:13:35Z" who="Breakwater" id="be596ff2-e6e2-4fec-9b44-018499281e8f" effect="7" other="Captain Brine"/>
    <entry kind="saved" time="2026-12-25T16:13:35Z" who="Captain Brine" id="8295754b-1700-4995-88a9-3c3ef0bfe1be" npc="true" dice="8" sides="10h" save="8" amount="7" die="d8"/>
  </journal>
</campaign>
