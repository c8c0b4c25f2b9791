<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="echoes-of-ur" id="002c2709-1981-4c38-909f-4baecf9c31e9">
  <name>Night Watch</name>
  <evening number="1" under-way="true"/>
  <characters>
    <character id="a">
      <name>Ann</name>
      <stats body="3" mind="0" will="0" flux="1"/>
      <status echo="1" xp="0"/>
      <tokens antagonized="failure"/>
    </character>
    <character id="b">
      <name>Bo</name>
      <stats body="2" mind="0" will="0" flux="1"/>
      <status echo="0" xp="0"/>
      <tokens aided="1" delay="waiting"/>
    </character>
  </characters>
  <npcs>
    <character id="82b36ce9-4ce2-409e-8184-ce74838fa22e" npc="true">
      <name>Guard 1</name>
      <stats body="0" mind="0" will="0" flux="0"/>
      <status echo="0" xp="0"/>
      <minion dice="1" boxes="2"/>
    </character>
    <character id="84a54e83-8e66-495b-8fe6-a1a360eef7ce" npc="true">
      <name>Guard 2</name>
      <stats body="0" mind="0" will="0" flux="0"/>
      <status echo="0" xp="0" hidden="true"/>
      <minion dice="1" boxes="2"/>
    </character>
  </npcs>
  <roster>
    <character id="3806ac7e-9b6c-4c78-b042-447b6e136ea3" npc="true">
      <name>Guard</name>
      <stats body="0" mind="0" will="0" flux="0"/>
      <status echo="0" xp="0"/>
      <minion dice="1" boxes="2"/>
    </character>
  </roster>
  <current-scene kind="bouts" turn="82b36ce9-4ce2-409e-8184-ce74838fa22e">
    <members>
      <member who="a"/>
      <member who="b"/>
      <member who="82b36ce9-4ce2-409e-8184-ce74838fa22e" opposing="true"/>
      <member who="84a54e83-8e66-495b-8fe6-a1a360eef7ce" opposing="true"/>
    </members>
  </current-scene>
  <notes>
    <note secret="true">
      <text>A trap</text>
    </note>
  </notes>
  <journal>
    <entry kind="evening" time="2026-12-25T11:23:03Z" number="1"/>
    <entry kind="attends" time="2026-12-25T11:23:03Z" who="Ann" id="a" to="0"/>
    <entry kind="attends" time="2026-12-25T11:23:03Z" who="Bo" id="b" to="0"/>
    <entry kind="enters" time="2026-12-25T11:23:05Z" who="Guard 1" id="82b36ce9-4ce2-409e-8184-ce74838fa22e" secret="true" npc="true"/>
    <entry kind="enters" time="2026-12-25T11:23:05Z" who="Guard 2" id="84a54e83-8e66-495b-8fe6-a1a360eef7ce" secret="true" npc="true"/>
    <entry kind="revealed" time="2026-12-25T11:23:11Z" who="Guard 1" id="82b36ce9-4ce2-409e-8184-ce74838fa22e" npc="true"/>
    <entry kind="group" time="2026-12-25T11:23:11Z"/>
    <entry kind="group-dice" time="2026-12-25T11:23:11Z" who="Ann" id="a" dice="7" to="1"/>
    <entry kind="group-dice" time="2026-12-25T11:23:11Z" who="Bo" id="b" dice="8" to="0"/>
    <entry kind="group-dice" time="2026-12-25T11:23:11Z" who="Guard 1" id="82b36ce9-4ce2-409e-8184-ce74838fa22e" npc="true" dice="10" to="0"/>
    <entry kind="group-roll" time="2026-12-25T11:23:11Z" successes="2" their-successes="1" chaos="false" their-chaos="false"/>
    <entry kind="scene-ended" time="2026-12-25T11:23:11Z"/>
    <entry kind="bouts" time="2026-12-25T11:23:11Z"/>
    <entry kind="aids" time="2026-12-25T11:23:13Z" who="Ann" id="a" what="Bo"/>
    <entry kind="delays" time="2026-12-25T11:23:14Z" who="Bo" id="b"/>
    <entry kind="roll" time="2026-12-25T11:23:15Z" who="Ann" id="a" dice="1" automatic="0" difficulty="1" successes="0" failures="1" success="false" chaos="true" echo="0" reasons="Reaction" to="1" threshold="2"/>
    <entry kind="roll" time="2026-12-25T11:23:15Z" who="Guard 1" id="82b36ce9-4ce2-409e-8184-ce74838fa22e" npc="true" dice="9" automatic="0" difficulty="0" successes="1" failures="0" success="true" chaos="false" echo="0" against="1" reasons="Antagonize: −1 auto" to="0" against-chaos="true"/>
    <entry kind="antagonizes" time="2026-12-25T11:23:15Z" who="Guard 1" id="82b36ce9-4ce2-409e-8184-ce74838fa22e" npc="true" what="Ann"/>
  </journal>
</campaign>
