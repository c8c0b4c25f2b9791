<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="encounter" id="66c2e220-1dca-43f3-bada-40715e23784e">
  <name>The Harbour Watch</name>
  <characters>
    <character id="5407977f-4038-44a3-a74e-a2421a28f764">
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
      <status damage="4" limit-breaks="1" has-ducked="true"/>
      <throw action="hit-the-deck" min="1" mid="2" max="4" improvised="true" applied="true"/>
    </character>
    <character id="58c6b2f3-35e0-41ba-8e6a-c45674d33ff1" curses="shadow">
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
    <character id="73bbf3e7-9164-4040-9954-53dc8cb721b9" curses="lucky-slots">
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
    <character id="fffa33f5-0dca-4861-abf3-ccac98832d55" npc="true" die="d8">
      <name>Captain Brine</name>
      <status-dice green="d6" yellow="d6" red="d6"/>
      <throw action="attack" min="6" mid="6" max="6" target="5407977f-4038-44a3-a74e-a2421a28f764" applied="true"/>
    </character>
    <character id="85959bbf-3b67-44d7-80b0-ee19ae7301e8" npc="true">
      <name>Drowned sailor</name>
      <status-dice green="d6" yellow="d6" red="d6"/>
    </character>
  </npcs>
  <scene round="1" turn="fffa33f5-0dca-4861-abf3-ccac98832d55">
    <order>
      <place who="5407977f-4038-44a3-a74e-a2421a28f764"/>
      <place who="fffa33f5-0dca-4861-abf3-ccac98832d55"/>
      <place who="58c6b2f3-35e0-41ba-8e6a-c45674d33ff1"/>
      <place who="85959bbf-3b67-44d7-80b0-ee19ae7301e8"/>
      <place who="73bbf3e7-9164-4040-9954-53dc8cb721b9"/>
    </order>
  </scene>
  <journal>
    <entry kind="round" time="2026-12-25T16:16:25Z" number="1"/>
    <entry kind="throw" time="2026-12-25T16:16:25Z" who="Breakwater" id="5407977f-4038-44a3-a74e-a2421a28f764" dice="9 7 3" sides="12h 10h 6h" action="attack" min="3" mid="7" max="9"/>
    <entry kind="attack" time="2026-12-25T16:16:26Z" who="Breakwater" id="5407977f-4038-44a3-a74e-a2421a28f764" effect="7" other="Captain Brine"/>
    <entry kind="saved" time="2026-12-25T16:16:26Z" who="Captain Brine" id="fffa33f5-0dca-4861-abf3-ccac98832d55" npc="true" dice="8" sides="10h" save="8" amount="7" die="d8"/>
    <entry kind="enemy-throw" time="2026-12-25T16:16:29Z" who="Captain Brine" id="fffa33f5-0dca-4861-abf3-ccac98832d55" npc="true" dice="6" sides="8h" action="attack" min="6" mid="6" max="6"/>
    <entry kind="throw" time="2026-12-25T16:16:32Z" who="Breakwater" id="5407977f-4038-44a3-a74e-a2421a28f764" dice="4 2 1" sides="4h 4h 6h" action="hit-the-deck" min="1" mid="2" max="4"/>
    <entry kind="defended" time="2026-12-25T16:16:33Z" who="Breakwater" id="5407977f-4038-44a3-a74e-a2421a28f764" effect="2"/>
    <entry kind="twist" time="2026-12-25T16:16:33Z" who="Breakwater" id="5407977f-4038-44a3-a74e-a2421a28f764" dice="1" sides="20h" table="minor" number="1" min="1" mid="2" max="4"/>
    <entry kind="attack" time="2026-12-25T16:16:35Z" who="Captain Brine" id="fffa33f5-0dca-4861-abf3-ccac98832d55" npc="true" effect="6" other="Breakwater"/>
    <entry kind="damage" time="2026-12-25T16:16:35Z" who="Breakwater" id="5407977f-4038-44a3-a74e-a2421a28f764" amount="4" health="28"/>
  </journal>
</campaign>
