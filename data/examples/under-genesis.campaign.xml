<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" game="echoes-of-ur">
  <name>Under Genesis</name>
  <characters>
    <character>
      <name>Brakka</name>
      <origin>Surface-born hauler</origin>
      <stats body="3" mind="1" will="1" flux="1"/>
      <advances>
        <advance stat="body"/>
      </advances>
      <qualities>
        <quality id="super-strength"/>
        <quality id="muscled"/>
        <quality id="liquor-is-quicker"/>
        <quality id="fun-drunk"/>
        <quality id="tradesman"/>
        <quality id="drunk"/>
      </qualities>
      <equipment>
        <item name="Pry bar"/>
        <item name="Flask" notes="Never quite empty"/>
      </equipment>
      <status echo="3" xp="3"/>
      <injuries>
        <injury track="physical" tier="major"/>
      </injuries>
      <history>Dragged salvage to the city gates for nine years before anyone let her through them.</history>
    </character>
    <character>
      <name>Wren</name>
      <origin>Runaway from the archive caste</origin>
      <stats body="1" mind="2" will="2" flux="2"/>
      <advances>
        <advance stat="mind"/>
      </advances>
      <qualities>
        <quality id="night-vision"/>
        <quality id="super-genius"/>
        <quality id="phobia" choice="claustrophobia"/>
        <quality id="technologica"/>
        <quality id="hacker"/>
        <quality id="genesian"/>
      </qualities>
      <equipment>
        <item name="Cracked slate" notes="Still logged in to the archive"/>
      </equipment>
      <status echo="3" xp="0"/>
      <injuries>
        <injury track="mental" tier="minor"/>
      </injuries>
      <history>Read one file too many, and left by the drains.</history>
    </character>
    <character>
      <name>Kesh</name>
      <origin>Ruin guide</origin>
      <stats body="2" mind="2" will="2" flux="1"/>
      <advances>
        <advance stat="body"/>
        <advance stat="flux"/>
        <advance stat="flux"/>
      </advances>
      <qualities>
        <quality id="tough"/>
        <quality id="night-owl"/>
        <quality id="studied" choice="ruins"/>
        <quality id="intuition"/>
        <quality id="spark"/>
        <quality id="surgeon"/>
        <quality id="outcast"/>
        <quality id="wild-pawn"/>
      </qualities>
      <equipment>
        <item name="Rope" notes="Thirty metres, knotted"/>
        <item name="Chalk" count="6"/>
        <item name="Field kit"/>
      </equipment>
      <currency>
        <money name="Water tokens" amount="14"/>
      </currency>
      <contacts>
        <contact name="Old Maru" notes="Buys whatever hums"/>
      </contacts>
      <status echo="5" xp="28"/>
      <plot-armor>
        <source name="Boiler plate" current="2" full="2"/>
      </plot-armor>
      <injuries>
        <injury track="physical" tier="major"/>
        <injury track="physical" tier="minor"/>
      </injuries>
      <history>Has led eleven parties under the city and brought ten of them back. Does not talk about the stair that went down further than the map.</history>
      <notes>Owes Brakka a door.</notes>
    </character>
    <character>
      <name>Odile</name>
      <origin>Street singer</origin>
      <stats body="1" mind="1" will="3" flux="1"/>
      <qualities>
        <quality id="cute"/>
        <quality id="smooth-talker"/>
        <quality id="sober"/>
        <quality id="musician" choice="glass harp"/>
        <quality id="high-profile"/>
      </qualities>
      <status echo="1" xp="2"/>
      <history>Everyone in the lower market knows her songs. A few have noticed that they come true.</history>
    </character>
    <character>
      <name>Tamsin</name>
      <origin>Courier</origin>
      <stats body="2" mind="1" will="2" flux="2"/>
      <advances>
        <advance stat="body"/>
        <advance stat="mind"/>
      </advances>
      <qualities>
        <quality id="robot-legs"/>
        <quality id="pet-peeve" choice="whistling"/>
        <quality id="sonic-boom"/>
        <quality id="driver-pilot"/>
        <quality id="genesian"/>
      </qualities>
      <status echo="4" xp="0"/>
      <injuries>
        <injury track="mental" tier="serious"/>
      </injuries>
      <history>Is still paying for the legs.</history>
    </character>
    <character>
      <name>Ilo</name>
      <origin>Freed from an alien habitat</origin>
      <stats body="1" mind="1" will="1" flux="3"/>
      <advances>
        <advance stat="body"/>
        <advance stat="mind"/>
      </advances>
      <qualities>
        <quality id="nocturnal"/>
        <quality id="common-sense"/>
        <quality id="grapeshot"/>
        <quality id="sleep-walking"/>
        <quality id="physician"/>
        <quality id="alien-pawn"/>
      </qualities>
      <status echo="2" xp="12"/>
      <history>Woke up outside, and has not slept alone in a dream since.</history>
    </character>
  </characters>
</campaign>
