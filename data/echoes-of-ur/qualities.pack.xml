<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" game="echoes-of-ur">
  <!-- Names and numbers are the rulebook's. The summaries are ours, and model-made. -->
  <qualities>
    <definition id="night-owl" category="body" cost="1">
      <name>Night Owl</name>
      <summary>Four hours is a full night. For 1 echo, go another day with no sleep at all.</summary>
    </definition>
    <definition id="gills" category="body" cost="1">
      <name>Gills</name>
      <summary>Breathes in air and in any kind of water.</summary>
    </definition>
    <definition id="muscled" category="body" cost="1">
      <name>Muscled</name>
      <summary>Once a day, two more dice to haul, run, jump or swim. Never for attacks.</summary>
    </definition>
    <definition id="cute" category="body" cost="1">
      <name>Cute</name>
      <summary>One more die to flatter, persuade or perform.</summary>
    </definition>
    <definition id="night-vision" category="body" cost="1" cybernetic="true">
      <name>Night Vision</name>
      <summary>Sees 300 feet in the dark.</summary>
    </definition>
    <definition id="pizza-face" category="body" cost="1" negative="true">
      <name>Pizza Face</name>
      <summary>One automatic failure to persuade, flatter or use diplomacy.</summary>
    </definition>
    <definition id="albino" category="body" cost="1" negative="true">
      <name>Albino</name>
      <summary>One automatic failure to perceive in bright light; fails outright when facing a light. Burns in the sun.</summary>
    </definition>
    <definition id="damaged-implant" category="body" cost="1" negative="true" cybernetic="true">
      <name>Damaged Implant</name>
      <summary>A ruined implant, in plain sight. A cybernetic of the same cost can replace it.</summary>
    </definition>
    <definition id="obvious-limp" category="body" cost="1" negative="true">
      <name>Obvious Limp</name>
      <summary>Falls do 10% more damage.</summary>
    </definition>
    <definition id="ibs" category="body" cost="1" negative="true">
      <name>IBS</name>
      <summary>One automatic failure on stealth.</summary>
    </definition>
    <definition id="tough" category="body" cost="2">
      <name>Tough</name>
      <summary>One more die to endure pain and exhaustion; one more physical box.</summary>
      <effects>
        <effect kind="boxes" amount="1" track="physical"/>
      </effects>
    </definition>
    <definition id="hot-blooded" category="body" cost="2">
      <name>Hot-Blooded</name>
      <summary>Never chilled, and bears cold that others cannot. Can still freeze.</summary>
    </definition>
    <definition id="robot-legs" category="body" cost="2" cybernetic="true">
      <name>Robot Legs</name>
      <summary>Two more dice to run, jump, swim or kick. Falls do half damage.</summary>
    </definition>
    <definition id="chameleonic-skin" category="body" cost="2" cybernetic="true">
      <name>Chameleonic Skin</name>
      <summary>Mirrored skin that fades into the background.</summary>
    </definition>
    <definition id="smooth-walker" category="body" cost="2">
      <name>Smooth Walker</name>
      <summary>Silent in any shoes, and steady on slippery or sticky ground.</summary>
    </definition>
    <definition id="gimpy" category="body" cost="2" negative="true">
      <name>Gimpy</name>
      <summary>Cannot run, and goes uphill at half speed.</summary>
    </definition>
    <definition id="huge" category="body" cost="2" negative="true">
      <name>Huge</name>
      <summary>Too big for vents, crawlspaces and small vehicles. Blocks the way for allies too.</summary>
    </definition>
    <definition id="nocturnal" category="body" cost="2" negative="true">
      <name>Nocturnal</name>
      <summary>One more die in the dark; one automatic failure in any light.</summary>
    </definition>
    <definition id="photosensitive-skin" category="body" cost="2" negative="true">
      <name>Photosensitive Skin</name>
      <summary>Feeds on light and nothing else. Fire does double damage.</summary>
    </definition>
    <definition id="cyclopsian" category="body" cost="2" negative="true">
      <name>Cyclopsian</name>
      <summary>One eye: one automatic failure to aim, and to perceive or drive by sight.</summary>
    </definition>
    <definition id="super-strength" category="body" cost="3">
      <name>Super Strength</name>
      <summary>Two more dice to haul, throw, jump, run or swim. In melee, two more dice for every 2 echo paid.</summary>
    </definition>
    <definition id="flashy" category="body" cost="3">
      <name>Flashy</name>
      <summary>Two more dice to dodge, react or run, if it is done with a flourish.</summary>
    </definition>
    <definition id="spider-claws" category="body" cost="3" cybernetic="true" may-repeat="true">
      <name>Spider Claws</name>
      <summary>Two more robotic arms with detachable claws, each time it is taken.</summary>
    </definition>
    <definition id="natural-armour" category="body" cost="3">
      <name>Natural Armour</name>
      <summary>Always Armoured: shrugs off one minor physical injury from each attack.</summary>
    </definition>
    <definition id="hair-printer" category="body" cost="3" cybernetic="true">
      <name>Hair Printer</name>
      <summary>In an hour, prints a small working object (12 cubic inches) from hair. Bald as a result.</summary>
    </definition>
    <definition id="mithridatism" category="body" cost="3">
      <name>Mithridatism</name>
      <summary>Three automatic successes against poison, disease and fatigue.</summary>
    </definition>
    <definition id="fugly" category="body" cost="3" negative="true">
      <name>Fugly</name>
      <summary>Two automatic failures on diplomacy and to bluff, flatter, bribe, intimidate or hypnotize. Onlookers get one on their own rolls.</summary>
    </definition>
    <definition id="chairbound" category="body" cost="3" negative="true">
      <name>Chairbound</name>
      <summary>Cannot walk. One more die on anything done seated and still.</summary>
    </definition>
    <definition id="blind" category="body" cost="3" negative="true">
      <name>Blind</name>
      <summary>Fails whatever needs sight, even with implants. Two more dice to perceive by ear or nose.</summary>
    </definition>
    <definition id="auto-immune-disorder" category="body" cost="3" negative="true">
      <name>Auto-Immune Disorder</name>
      <summary>Three automatic failures against poison, disease and fatigue; two with daily medicine.</summary>
    </definition>
    <definition id="amputee" category="body" cost="3" negative="true">
      <name>Amputee</name>
      <summary>Fails whatever needs the missing limbs, unless a cybernetic stands in for them.</summary>
      <prompt>Missing limbs</prompt>
    </definition>
    <definition id="common-sense" category="mind" cost="1">
      <name>Common Sense</name>
      <summary>For 1 echo, passes a test of general knowledge outright.</summary>
    </definition>
    <definition id="studied" category="mind" cost="2" may-repeat="true">
      <name>Studied</name>
      <summary>Two more dice for knowledge of one domain. Take it again for another.</summary>
      <prompt>Domain</prompt>
    </definition>
    <definition id="savant" category="mind" cost="2">
      <name>Savant</name>
      <summary>Three more dice for knowledge of two domains; two automatic failures for any other.</summary>
      <prompt>First domain</prompt>
      <second-prompt>Second domain</second-prompt>
    </definition>
    <definition id="jacked-in" category="mind" cost="2" cybernetic="true">
      <name>Jacked-in</name>
      <summary>One automatic success to identify people, customs or human technology. Knows every name.</summary>
    </definition>
    <definition id="on-the-spectrum" category="mind" cost="2" negative="true">
      <name>On the Spectrum</name>
      <summary>One more die on Mind rolls; two automatic failures on social ones.</summary>
    </definition>
    <definition id="big-brain" category="mind" cost="3">
      <name>Big Brain</name>
      <summary>One more die to remember or to resist effects on the mind; for 2 echo, one more for knowledge. Cannot be controlled or confused.</summary>
    </definition>
    <definition id="super-genius" category="mind" cost="3">
      <name>Super Genius</name>
      <summary>One more die on knowledge, Mind and Expertise rolls. For 1 echo, an automatic success for knowledge.</summary>
    </definition>
    <definition id="perfect-recall" category="mind" cost="3">
      <name>Perfect Recall</name>
      <summary>Forgets nothing and is never confused. One more die to see through lies and illusions.</summary>
    </definition>
    <definition id="self-medicating" category="will" cost="1">
      <name>Self-Medicating</name>
      <summary>While High, heals one minor mental injury every four hours.</summary>
    </definition>
    <definition id="intuition" category="will" cost="1">
      <name>Intuition</name>
      <summary>Reads a person’s mood and intent by watching them.</summary>
    </definition>
    <definition id="sober" category="will" cost="1">
      <name>Sober</name>
      <summary>One more die on Will and Mind rolls, after a whole day without drink or drugs.</summary>
    </definition>
    <definition id="fun-drunk" category="will" cost="1">
      <name>Fun Drunk</name>
      <summary>While Drunk or High, one more die on diplomacy and to persuade, flatter, bribe, intimidate, coerce or seduce.</summary>
    </definition>
    <definition id="pet-peeve" category="will" cost="1" negative="true">
      <name>Pet Peeve</name>
      <summary>Within 30 feet of the peeve, one automatic failure on Will rolls that concern it.</summary>
      <prompt>Peeve</prompt>
    </definition>
    <definition id="smooth-talker" category="will" cost="2">
      <name>Smooth Talker</name>
      <summary>Against NPCs, two more dice to flatter, bribe, persuade or intimidate.</summary>
    </definition>
    <definition id="sleep-walk" category="will" cost="2">
      <name>Sleep Walk</name>
      <summary>The book names this quality and leaves its text blank. Agree on it with the Guide.</summary>
    </definition>
    <definition id="phobia" category="will" cost="2" negative="true">
      <name>Phobia</name>
      <summary>Two automatic failures on anything that touches the chosen fear.</summary>
      <prompt>Fear</prompt>
      <options>
        <option id="acrophobia"><name>Heights</name></option>
        <option id="agoraphobia"><name>Open spaces</name></option>
        <option id="social-phobia"><name>Being judged</name></option>
        <option id="success-anxiety"><name>Success</name></option>
        <option id="claustrophobia"><name>Enclosed spaces</name></option>
        <option id="trypanophobia"><name>Needles</name></option>
        <option id="thanatophobia"><name>Death</name></option>
        <option id="zoophobia"><name>An animal</name><second-prompt>Animal</second-prompt></option>
        <option id="aviophobia"><name>Flying</name></option>
      </options>
    </definition>
    <definition id="iron-willed" category="will" cost="3">
      <name>Iron Willed</name>
      <summary>For 2 echo, passes outright at diplomacy, a bluff, a bribe, a threat, persuasion or the like. Cannot be charmed or frightened.</summary>
    </definition>
    <definition id="spittin-game" category="will" cost="3">
      <name>Spittin' Game</name>
      <summary>Against NPCs, two more dice and one automatic success to flatter, bribe, persuade or intimidate.</summary>
    </definition>
    <definition id="sonic-boom" category="abilities" cost="1">
      <name>Sonic Boom</name>
      <summary>A 15-foot cone of force. The living are thrown back, with a minor injury if they fall; constructs and crystal fall with a major one.</summary>
    </definition>
    <definition id="grapeshot" category="abilities" cost="1">
      <name>Grapeshot</name>
      <summary>One more die to attack with charged, thrown objects. A hit adds a minor injury for each that the target has.</summary>
    </definition>
    <definition id="technologica" category="abilities" cost="1">
      <name>Technologica</name>
      <summary>One more die to find hidden things, doors and mechanisms.</summary>
    </definition>
    <definition id="spark" category="abilities" cost="1">
      <name>Spark</name>
      <summary>A burst of flame: one more die to attack with it, and a minor injury becomes major. Dazzles the light-sensitive.</summary>
    </definition>
    <definition id="liquor-is-quicker" category="abilities" cost="2">
      <name>Liquor is Quicker</name>
      <summary>While Drunk, 1 Plot Armor and one more die to attack, dodge, tumble or flatter; two dice with the quality Drunk.</summary>
    </definition>
    <definition id="candy-is-dandy" category="abilities" cost="2">
      <name>Candy is Dandy</name>
      <summary>While High, 1 Plot Armor and one more die on Mind, Will and Flux saves; two dice with Junkie.</summary>
    </definition>
    <definition id="sleep-walking" category="abilities" cost="2">
      <name>Sleep Walking</name>
      <summary>Enters a person’s dream with a social roll. Inside, one more die to sway them, and they sleep until released.</summary>
    </definition>
    <definition id="hacker" category="expertise" cost="1">
      <name>Hacker</name>
      <summary>One more die to hack human technology. For 1 echo, a hack passes outright.</summary>
    </definition>
    <definition id="surgeon" category="expertise" cost="1">
      <name>Surgeon</name>
      <summary>One more die to examine a patient. For 1 echo, heals anyone’s minor physical injury.</summary>
    </definition>
    <definition id="driver-pilot" category="expertise" cost="1">
      <name>Driver/Pilot</name>
      <summary>One more die to drive or fly anything, however makeshift.</summary>
    </definition>
    <definition id="tradesman" category="expertise" cost="1">
      <name>Tradesman</name>
      <summary>One more die when working with hand tools.</summary>
    </definition>
    <definition id="physician" category="expertise" cost="1">
      <name>Physician</name>
      <summary>One more die to diagnose and prescribe. Improvises drugs of half strength.</summary>
    </definition>
    <definition id="musician" category="expertise" cost="1">
      <name>Musician</name>
      <summary>Two more dice to perform on the chosen instrument. For 1 echo, one more on any instrument.</summary>
      <prompt>Instrument</prompt>
    </definition>
    <definition id="genesian" category="background" cost="1">
      <name>Genesian</name>
      <summary>One more die to find a place in Genesis.</summary>
    </definition>
    <definition id="wild-pawn" category="background" cost="1">
      <name>Wild Pawn</name>
      <summary>One more die to find a place up to 30 miles from the tribe’s land.</summary>
    </definition>
    <definition id="alien-pawn" category="background" cost="1">
      <name>Alien Pawn</name>
      <summary>One more die to find a place in the alien habitat.</summary>
    </definition>
    <definition id="high-profile" category="background" cost="2">
      <name>High Profile</name>
      <summary>With people who know the name, two more dice on diplomacy and to bluff, flatter, bribe or intimidate.</summary>
    </definition>
    <definition id="outcast" category="background" cost="2">
      <name>Outcast</name>
      <summary>One more die to survive in the wild, and one more on stealth on familiar ground.</summary>
    </definition>
    <definition id="drunk" category="background" cost="2" negative="true">
      <name>Drunk</name>
      <summary>Needs a drink every two hours and to be Drunk daily. One automatic failure on Mind and Will rolls.</summary>
    </definition>
    <definition id="junkie" category="background" cost="2" negative="true">
      <name>Junkie</name>
      <summary>Needs a dose every two hours and to be High daily. One automatic failure on Body and ability rolls.</summary>
    </definition>
  </qualities>
</pack>
