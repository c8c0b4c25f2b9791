<?xml version="1.0" encoding="UTF-8"?>
<character format="1" game="echoes-of-ur" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a05">
  <name>Orrin</name>
  <stats body="2" mind="2" will="1" flux="2"/>
  <qualities>
    <quality id="night-vision" broken="true"/>
    <quality id="muscled">
      <uses>
        <use effect="1"/>
      </uses>
    </quality>
    <quality id="homebrew-1a2b3c4d"/>
  </qualities>
  <status echo="1" xp="0"/>
  <scene light="dark"/>
  <conditions>
    <condition id="drunk"/>
  </conditions>
  <rules>
    <qualities>
      <definition id="homebrew-1a2b3c4d" pack="Night Table" category="expertise" cost="1">
        <name>Lamplighter</name>
        <effects>
          <effect kind="pass" on="tools" echo="1"/>
        </effects>
      </definition>
    </qualities>
  </rules>
  <journal>
    <entry kind="roll" time="2026-12-01T21:00:00Z" who="Orrin" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a05" automatic="0" difficulty="1" successes="0" failures="0" success="true" chaos="false" echo="0" price="1" outright="true" reasons="Lamplighter: pass outright · 1 echo" to="1" threshold="3"/>
  </journal>
</character>
