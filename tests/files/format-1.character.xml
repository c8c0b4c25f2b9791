<?xml version="1.0" encoding="UTF-8"?>
<character format="1" game="echoes-of-ur" id="0d6f3b1e-6a57-4f0b-8a39-3c2f6f1d7a01">
  <name>Noémie Varga</name>
  <player>Seat three</player>
  <origin>Tunnel surveyor</origin>
  <stats body="2" mind="2" will="1" flux="2"/>
  <advances>
    <advance stat="body"/>
    <advance stat="will"/>
  </advances>
  <qualities>
    <quality id="tough"/>
    <quality id="savant" choice="stone" second-choice="water"/>
    <quality id="phobia" choice="zoophobia" second-choice="moths"/>
    <quality id="gimpy" gained-in-play="true"/>
    <quality id="hacker"/>
  </qualities>
  <adjustments>
    <adjustment name="Humming shard" to="threshold" amount="1"/>
  </adjustments>
  <equipment>
    <item name="Plumb line" notes="Brass"/>
    <item name="Candle" count="4"/>
  </equipment>
  <currency>
    <money name="Water tokens" amount="-3"/>
  </currency>
  <contacts>
    <contact name="The ferry keeper" notes="Asks no questions"/>
  </contacts>
  <status echo="3" xp="4"/>
  <injuries>
    <injury track="physical" tier="major"/>
    <injury track="mental" tier="minor"/>
  </injuries>
  <history>Mapped the east cistern &amp; came back.
Twice.</history>
  <notes xml:space="preserve">  Indented, with &lt;b&gt;%s&lt;/b&gt;.</notes>
  <portrait>
iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==
</portrait>
</character>
