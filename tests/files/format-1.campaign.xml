<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="echoes-of-ur" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a02">
  <name>The East Cistern</name>
  <rules budget="12"/>
  <characters>
    <character id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a03">
      <name>Pell</name>
      <stats body="2" mind="2" will="2" flux="2"/>
      <status echo="5" xp="0"/>
      <cascade total="5" level="1" severity="5" domain="horrific">
        <event>The water stands up</event>
        <rounds>
          <round text="It has a face"/>
          <round/>
        </rounds>
      </cascade>
    </character>
    <character id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a04">
      <name>Sable</name>
      <stats body="2" mind="2" will="2" flux="2"/>
      <status echo="0" xp="2" absent="true"/>
    </character>
  </characters>
  <fallout>
    <change owner="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a04" who="Sable" domain="cosmic" severity="4">
      <text>There is a second moon.</text>
    </change>
  </fallout>
  <journal>
    <entry kind="cascade" time="2026-12-01T20:10:00Z" who="Sable" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a04" domain="cosmic" severity="4" total="4" overage="1" survived="true" xp-earned="4" xp-kept="2" story="The sky blinks&#10;Twice" fallout="There is a second moon."/>
    <entry kind="roll" time="2026-12-01T20:30:00Z" who="Pell" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a03" dice="6 7 10" automatic="-1" difficulty="2" successes="3" failures="1" success="true" chaos="false" echo="2" to="5" threshold="3"/>
    <entry kind="cascade-opened" time="2026-12-01T20:31:00Z" who="Pell" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a03" total="5" overage="2"/>
  </journal>
</campaign>
