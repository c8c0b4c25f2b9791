<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" game="echoes-of-ur">
  <!-- Names and numbers are the rulebook's. The summaries and effects are our reading of it, and model-made. -->
  <name>Echoes of Ur</name>
  <rules>
    <qualities>
      <definition id="night-owl" category="body" cost="1">
        <name>Night Owl</name>
        <summary>Four hours is a full night. For 1 echo, go another day with no sleep at all.</summary>
        <effects>
          <effect kind="action" echo="1">
            <text>skip a night’s sleep</text>
          </effect>
        </effects>
      </definition>
      <definition id="gills" category="body" cost="1">
        <name>Gills</name>
        <summary>Breathes in air and in any kind of water.</summary>
        <effects>
          <effect kind="note" on="swim">
            <text>Breathes under water.</text>
          </effect>
        </effects>
      </definition>
      <definition id="muscled" category="body" cost="1">
        <name>Muscled</name>
        <summary>Once a day, two more dice to haul, run, jump or swim. Never for attacks.</summary>
        <effects>
          <effect kind="dice" amount="2" on="haul run jump swim" opt-in="true" uses="1"/>
        </effects>
      </definition>
      <definition id="cute" category="body" cost="1">
        <name>Cute</name>
        <summary>One more die to flatter, persuade or perform.</summary>
        <effects>
          <effect kind="dice" amount="1" on="persuade flatter perform"/>
        </effects>
      </definition>
      <definition id="night-vision" category="body" cost="1" cybernetic="true">
        <name>Night Vision</name>
        <summary>Sees 300 feet in the dark.</summary>
        <effects>
          <effect kind="note">
            <text>Sees 300 feet in the dark.</text>
            <when>
              <if test="dark"/>
              <if test="quality" not="true" name="blind"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="pizza-face" category="body" cost="1" negative="true">
        <name>Pizza Face</name>
        <summary>One automatic failure to persuade, flatter or use diplomacy.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="persuade flatter diplomacy"/>
        </effects>
      </definition>
      <definition id="albino" category="body" cost="1" negative="true">
        <name>Albino</name>
        <summary>One automatic failure to perceive in bright light; fails outright when facing a light. Burns in the sun.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="perceive">
            <when>
              <if test="bright"/>
            </when>
          </effect>
          <effect kind="fail" on="perceive">
            <when>
              <if test="glare"/>
            </when>
          </effect>
          <effect kind="note">
            <text>Burns in the sun, and a flash dazzles.</text>
            <when>
              <if test="glare"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="damaged-implant" category="body" cost="1" negative="true" cybernetic="true">
        <name>Damaged Implant</name>
        <summary>A ruined implant, in plain sight. A cybernetic of the same cost can replace it.</summary>
        <effects>
          <effect kind="note">
            <text>A cybernetic of the same cost can replace it.</text>
          </effect>
        </effects>
      </definition>
      <definition id="obvious-limp" category="body" cost="1" negative="true">
        <name>Obvious Limp</name>
        <summary>Falls do 10% more damage.</summary>
        <effects>
          <effect kind="scale" amount="10">
            <text>Falls do 10% more damage.</text>
          </effect>
        </effects>
      </definition>
      <definition id="ibs" category="body" cost="1" negative="true">
        <name>IBS</name>
        <summary>One automatic failure on stealth.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="stealth"/>
        </effects>
      </definition>
      <definition id="tough" category="body" cost="2">
        <name>Tough</name>
        <summary>One more die to endure pain and exhaustion; one more physical box.</summary>
        <effects>
          <effect kind="dice" amount="1" on="endure fatigue"/>
          <effect kind="boxes" amount="1"/>
        </effects>
      </definition>
      <definition id="hot-blooded" category="body" cost="2">
        <name>Hot-Blooded</name>
        <summary>Never chilled, and bears cold that others cannot. Can still freeze.</summary>
        <effects>
          <effect kind="note" on="endure">
            <text>Is never chilled.</text>
          </effect>
        </effects>
      </definition>
      <definition id="robot-legs" category="body" cost="2" cybernetic="true">
        <name>Robot Legs</name>
        <summary>Two more dice to run, jump, swim or kick. Falls do half damage.</summary>
        <effects>
          <effect kind="dice" amount="2" on="kick run jump swim"/>
          <effect kind="scale" amount="-50">
            <text>Falls do half damage.</text>
          </effect>
        </effects>
      </definition>
      <definition id="chameleonic-skin" category="body" cost="2" cybernetic="true">
        <name>Chameleonic Skin</name>
        <summary>Mirrored skin that fades into the background.</summary>
        <effects>
          <effect kind="note" on="stealth">
            <text>Blends in. The book gives no number, so the Guide decides.</text>
          </effect>
        </effects>
      </definition>
      <definition id="smooth-walker" category="body" cost="2">
        <name>Smooth Walker</name>
        <summary>Silent in any shoes, and steady on slippery or sticky ground.</summary>
        <effects>
          <effect kind="note" on="run stealth">
            <text>Is silent, and steady on slippery or sticky ground.</text>
          </effect>
        </effects>
      </definition>
      <definition id="gimpy" category="body" cost="2" negative="true">
        <name>Gimpy</name>
        <summary>Cannot run, and goes uphill at half speed.</summary>
        <effects>
          <effect kind="fail" on="run"/>
          <effect kind="note" on="climb">
            <text>Uphill takes double the time.</text>
          </effect>
        </effects>
      </definition>
      <definition id="huge" category="body" cost="2" negative="true">
        <name>Huge</name>
        <summary>Too big for vents, crawlspaces and small vehicles. Blocks the way for allies too.</summary>
        <effects>
          <effect kind="note" on="tumble climb stealth">
            <text>Does not fit small spaces, and blocks allies.</text>
          </effect>
        </effects>
      </definition>
      <definition id="nocturnal" category="body" cost="2" negative="true">
        <name>Nocturnal</name>
        <summary>One more die in the dark; one automatic failure in any light.</summary>
        <effects>
          <effect kind="dice" amount="1">
            <when>
              <if test="dark"/>
            </when>
          </effect>
          <effect kind="auto" amount="-1">
            <when>
              <if test="dark" not="true"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="photosensitive-skin" category="body" cost="2" negative="true">
        <name>Photosensitive Skin</name>
        <summary>Feeds on light and nothing else. Fire does double damage.</summary>
        <effects>
          <effect kind="scale" amount="100">
            <text>Fire does double damage.</text>
          </effect>
          <effect kind="note" on="survival">
            <text>Feeds on light alone.</text>
          </effect>
        </effects>
      </definition>
      <definition id="cyclopsian" category="body" cost="2" negative="true">
        <name>Cyclopsian</name>
        <summary>One eye: one automatic failure to aim, and to perceive or drive by sight.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="perceive drive">
            <when>
              <if test="sight"/>
            </when>
          </effect>
          <effect kind="auto" amount="-1" on="aimed"/>
        </effects>
      </definition>
      <definition id="super-strength" category="body" cost="3">
        <name>Super Strength</name>
        <summary>Two more dice to haul, throw, jump, run or swim. In melee, two more dice for every 2 echo paid.</summary>
        <effects>
          <effect kind="dice" amount="2" on="haul throw run jump swim"/>
          <effect kind="dice" amount="2" on="melee" opt-in="true" echo="2" repeatable="true"/>
        </effects>
      </definition>
      <definition id="flashy" category="body" cost="3">
        <name>Flashy</name>
        <summary>Two more dice to dodge, react or run, if it is done with a flourish.</summary>
        <effects>
          <effect kind="dice" amount="2" on="dodge react run">
            <when>
              <if test="question"><question>with a flourish</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="spider-claws" category="body" cost="3" cybernetic="true" may-repeat="true" permanent="true">
        <name>Spider Claws</name>
        <summary>Two more robotic arms with detachable claws, each time it is taken.</summary>
        <effects>
          <effect kind="note" on="melee climb tools">
            <text>Has two more arms.</text>
          </effect>
        </effects>
      </definition>
      <definition id="natural-armour" category="body" cost="3">
        <name>Natural Armour</name>
        <summary>Always Armoured: shrugs off one minor physical injury from each attack.</summary>
        <effects>
          <effect kind="grant" condition="armoured"/>
        </effects>
      </definition>
      <definition id="hair-printer" category="body" cost="3" cybernetic="true">
        <name>Hair Printer</name>
        <summary>In an hour, prints a small working object (12 cubic inches) from hair. Bald as a result.</summary>
        <effects>
          <effect kind="note" on="tools">
            <text>Can print a small tool in an hour.</text>
          </effect>
        </effects>
      </definition>
      <definition id="mithridatism" category="body" cost="3">
        <name>Mithridatism</name>
        <summary>Three automatic successes against poison, disease and fatigue.</summary>
        <effects>
          <effect kind="auto" amount="3" on="fatigue toxin"/>
        </effects>
      </definition>
      <definition id="fugly" category="body" cost="3" negative="true">
        <name>Fugly</name>
        <summary>Two automatic failures on diplomacy and to bluff, flatter, bribe, intimidate or hypnotize. Onlookers get one on their own rolls.</summary>
        <effects>
          <effect kind="auto" amount="-2" on="flatter bribe intimidate diplomacy bluff hypnotize"/>
          <effect kind="auto" amount="-1" others="true">
            <when>
              <if test="question"><question>looking at them</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="chairbound" category="body" cost="3" negative="true">
        <name>Chairbound</name>
        <summary>Cannot walk. One more die on anything done seated and still.</summary>
        <effects>
          <effect kind="dice" amount="1">
            <when>
              <if test="question"><question>seated and still</question></if>
            </when>
          </effect>
          <effect kind="note" on="kick run jump climb">
            <text>Cannot walk.</text>
          </effect>
        </effects>
      </definition>
      <definition id="blind" category="body" cost="3" negative="true">
        <name>Blind</name>
        <summary>Fails whatever needs sight, even with implants. Two more dice to perceive by ear or nose.</summary>
        <effects>
          <effect kind="fail">
            <when>
              <if test="sight"/>
            </when>
          </effect>
          <effect kind="dice" amount="2" on="perceive">
            <when>
              <if test="hear-smell"/>
            </when>
          </effect>
          <effect kind="note">
            <text>Implants for vision do not work.</text>
            <when>
              <if test="sight"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="auto-immune-disorder" category="body" cost="3" negative="true">
        <name>Auto-Immune Disorder</name>
        <summary>Three automatic failures against poison, disease and fatigue; two with daily medicine.</summary>
        <effects>
          <effect kind="auto" amount="-3" on="fatigue toxin">
            <when>
              <if test="condition" not="true" name="medicated"/>
            </when>
          </effect>
          <effect kind="auto" amount="-2" on="fatigue toxin">
            <when>
              <if test="condition" name="medicated"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="amputee" category="body" cost="3" negative="true">
        <name>Amputee</name>
        <summary>Fails whatever needs the missing limbs, unless a cybernetic stands in for them.</summary>
        <prompt>Missing limbs</prompt>
        <examples>left arm, right leg</examples>
        <effects>
          <effect kind="fail">
            <when>
              <if test="question"><question>needs a lost limb</question></if>
            </when>
          </effect>
          <effect kind="note">
            <text>A working cybernetic limb cancels this, if the Guide agrees.</text>
            <when>
              <if test="question"><question>needs a lost limb</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="common-sense" category="mind" cost="1">
        <name>Common Sense</name>
        <summary>For 1 echo, passes a test of general knowledge outright.</summary>
        <effects>
          <effect kind="pass" on="knowledge" opt-in="true" echo="1">
            <when>
              <if test="question"><question>general knowledge</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="studied" category="mind" cost="2" may-repeat="true">
        <name>Studied</name>
        <summary>Two more dice for knowledge of one domain. Take it again for another.</summary>
        <prompt>Domain</prompt>
        <examples>ruins, law, beasts, machines, weather</examples>
        <effects>
          <effect kind="dice" amount="2" on="knowledge">
            <when>
              <if test="choice"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="savant" category="mind" cost="2">
        <name>Savant</name>
        <summary>Three more dice for knowledge of two domains; two automatic failures for any other.</summary>
        <prompt>First domain</prompt>
        <second-prompt>Second domain</second-prompt>
        <examples>stars, stone, medicine, languages, old wars</examples>
        <effects>
          <effect kind="dice" amount="3" on="knowledge">
            <when>
              <if test="choice"/>
            </when>
          </effect>
          <effect kind="auto" amount="-2" on="knowledge">
            <when>
              <if test="choice" not="true"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="jacked-in" category="mind" cost="2" cybernetic="true">
        <name>Jacked-in</name>
        <summary>One automatic success to identify people, customs or human technology. Knows every name.</summary>
        <effects>
          <effect kind="auto" amount="1" on="identify"/>
          <effect kind="note" on="identify">
            <text>Knows everyone’s name.</text>
          </effect>
        </effects>
      </definition>
      <definition id="on-the-spectrum" category="mind" cost="2" negative="true">
        <name>On the Spectrum</name>
        <summary>One more die on Mind rolls; two automatic failures on social ones.</summary>
        <effects>
          <effect kind="dice" amount="1" on="mind"/>
          <effect kind="auto" amount="-2" on="social"/>
        </effects>
      </definition>
      <definition id="big-brain" category="mind" cost="3">
        <name>Big Brain</name>
        <summary>One more die to remember or to resist effects on the mind; for 2 echo, one more for knowledge. Cannot be controlled or confused.</summary>
        <effects>
          <effect kind="dice" amount="1" on="remember resist-mind"/>
          <effect kind="dice" amount="1" on="knowledge" opt-in="true" echo="2"/>
          <effect kind="note" on="resist-mind">
            <text>Cannot be controlled or confused.</text>
          </effect>
        </effects>
      </definition>
      <definition id="super-genius" category="mind" cost="3">
        <name>Super Genius</name>
        <summary>One more die on knowledge, Mind and Expertise rolls. For 1 echo, an automatic success for knowledge.</summary>
        <effects>
          <effect kind="dice" amount="1" on="mind expertise knowledge"/>
          <effect kind="auto" amount="1" on="knowledge" opt-in="true" echo="1"/>
        </effects>
      </definition>
      <definition id="perfect-recall" category="mind" cost="3">
        <name>Perfect Recall</name>
        <summary>Forgets nothing and is never confused. One more die to see through lies and illusions.</summary>
        <effects>
          <effect kind="dice" amount="1" on="see-through"/>
          <effect kind="note" on="remember resist-mind">
            <text>Forgets nothing, and is never confused.</text>
          </effect>
        </effects>
      </definition>
      <definition id="self-medicating" category="will" cost="1">
        <name>Self-Medicating</name>
        <summary>While High, heals one minor mental injury every four hours.</summary>
        <effects>
          <effect kind="heal" track="mental" uses="6">
            <text>once in four hours</text>
            <when>
              <if test="condition" name="high"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="intuition" category="will" cost="1">
        <name>Intuition</name>
        <summary>Reads a person’s mood and intent by watching them.</summary>
        <effects>
          <effect kind="note" on="social see-through">
            <text>Reads mood and intent by watching.</text>
          </effect>
        </effects>
      </definition>
      <definition id="sober" category="will" cost="1">
        <name>Sober</name>
        <summary>One more die on Will and Mind rolls, after a whole day without drink or drugs.</summary>
        <effects>
          <effect kind="dice" amount="1" on="mind will">
            <when>
              <if test="intoxicated" not="true"/>
              <if test="condition" not="true" name="used-recently"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="fun-drunk" category="will" cost="1">
        <name>Fun Drunk</name>
        <summary>While Drunk or High, one more die on diplomacy and to persuade, flatter, bribe, intimidate, coerce or seduce.</summary>
        <effects>
          <effect kind="dice" amount="1" on="persuade flatter bribe intimidate diplomacy coerce seduce">
            <when>
              <if test="intoxicated"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="pet-peeve" category="will" cost="1" negative="true">
        <name>Pet Peeve</name>
        <summary>Within 30 feet of the peeve, one automatic failure on Will rolls that concern it.</summary>
        <prompt>Peeve</prompt>
        <examples>whistling, lateness, loud chewing</examples>
        <effects>
          <effect kind="auto" amount="-1" on="will">
            <when>
              <if test="choice"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="smooth-talker" category="will" cost="2">
        <name>Smooth Talker</name>
        <summary>Against NPCs, two more dice to flatter, bribe, persuade or intimidate.</summary>
        <effects>
          <effect kind="dice" amount="2" on="persuade flatter bribe intimidate">
            <when>
              <if test="vs-npc"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="sleep-walk" category="will" cost="2">
        <name>Sleep Walk</name>
        <summary>The book names this quality and leaves its text blank. Agree on it with the Guide.</summary>
        <effects>
          <effect kind="note">
            <text>The book leaves this quality blank.</text>
          </effect>
        </effects>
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
        <effects>
          <effect kind="auto" amount="-2">
            <when>
              <if test="choice"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="iron-willed" category="will" cost="3">
        <name>Iron Willed</name>
        <summary>For 2 echo, passes outright at diplomacy, a bluff, a bribe, a threat, persuasion or the like. Cannot be charmed or frightened.</summary>
        <effects>
          <effect kind="pass" on="persuade bribe intimidate diplomacy bluff" opt-in="true" echo="2"/>
          <effect kind="note" on="resist-mind resist-will-flux">
            <text>Cannot be charmed or frightened.</text>
          </effect>
        </effects>
      </definition>
      <definition id="spittin-game" category="will" cost="3">
        <name>Spittin' Game</name>
        <summary>Against NPCs, two more dice and one automatic success to flatter, bribe, persuade or intimidate.</summary>
        <effects>
          <effect kind="dice" amount="2" on="persuade flatter bribe intimidate">
            <when>
              <if test="vs-npc"/>
            </when>
          </effect>
          <effect kind="auto" amount="1" on="persuade flatter bribe intimidate">
            <when>
              <if test="vs-npc"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="sonic-boom" category="abilities" cost="1">
        <name>Sonic Boom</name>
        <summary>A 15-foot cone of force. The living are thrown back, with a minor injury if they fall; constructs and crystal fall with a major one.</summary>
        <effects>
          <effect kind="deal" on="attack">
            <text>A 15-foot cone throws the living back, with a minor injury if they fall.</text>
          </effect>
          <effect kind="deal" on="attack" tier="major">
            <text>Constructs and crystal fall, with a major injury.</text>
          </effect>
        </effects>
      </definition>
      <definition id="grapeshot" category="abilities" cost="1">
        <name>Grapeshot</name>
        <summary>One more die to attack with charged, thrown objects. A hit adds a minor injury for each that the target has.</summary>
        <effects>
          <effect kind="dice" amount="1" on="attack">
            <when>
              <if test="question"><question>with charged objects</question></if>
            </when>
          </effect>
          <effect kind="deal" on="attack" per-injury="true">
            <text>A hit adds a minor injury for each physical injury that the target has.</text>
            <when>
              <if test="question"><question>with charged objects</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="technologica" category="abilities" cost="1">
        <name>Technologica</name>
        <summary>One more die to find hidden things, doors and mechanisms.</summary>
        <effects>
          <effect kind="dice" amount="1" on="find-hidden"/>
        </effects>
      </definition>
      <definition id="spark" category="abilities" cost="1">
        <name>Spark</name>
        <summary>A burst of flame: one more die to attack with it, and a minor injury becomes major. Dazzles the light-sensitive.</summary>
        <effects>
          <effect kind="dice" amount="1" on="attack">
            <when>
              <if test="question"><question>with the flame</question></if>
            </when>
          </effect>
          <effect kind="promote" on="attack">
            <text>A minor injury becomes major.</text>
            <when>
              <if test="question"><question>with the flame</question></if>
            </when>
          </effect>
          <effect kind="note" on="attack">
            <text>The flash dazzles the light-sensitive.</text>
            <when>
              <if test="question"><question>with the flame</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="liquor-is-quicker" category="abilities" cost="2">
        <name>Liquor is Quicker</name>
        <summary>While Drunk, 1 Plot Armor and one more die to attack, dodge, tumble or flatter; two dice with the quality Drunk.</summary>
        <effects>
          <effect kind="dice" amount="1" on="attack dodge tumble flatter">
            <when>
              <if test="condition" name="drunk"/>
            </when>
          </effect>
          <effect kind="dice" amount="1" on="attack dodge tumble flatter">
            <when>
              <if test="condition" name="drunk"/>
              <if test="quality" name="drunk"/>
            </when>
          </effect>
          <effect kind="plot-armor" amount="1">
            <text>Has 1 Plot Armor while Drunk.</text>
            <when>
              <if test="condition" name="drunk"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="candy-is-dandy" category="abilities" cost="2">
        <name>Candy is Dandy</name>
        <summary>While High, 1 Plot Armor and one more die on Mind, Will and Flux saves; two dice with Junkie.</summary>
        <effects>
          <effect kind="dice" amount="1" on="resist-mind resist-will-flux">
            <when>
              <if test="condition" name="high"/>
            </when>
          </effect>
          <effect kind="dice" amount="1" on="resist-mind resist-will-flux">
            <when>
              <if test="condition" name="high"/>
              <if test="quality" name="junkie"/>
            </when>
          </effect>
          <effect kind="plot-armor" amount="1">
            <text>Has 1 Plot Armor while High.</text>
            <when>
              <if test="condition" name="high"/>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="sleep-walking" category="abilities" cost="2">
        <name>Sleep Walking</name>
        <summary>Enters a person’s dream with a social roll. Inside, one more die to sway them, and they sleep until released.</summary>
        <effects>
          <effect kind="dice" amount="1" on="flatter bribe intimidate diplomacy bluff hypnotize">
            <when>
              <if test="question"><question>in their dream</question></if>
            </when>
          </effect>
          <effect kind="note">
            <text>A success lets them talk as if awake, and the sleeper forgets it.</text>
            <when>
              <if test="question"><question>in their dream</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="hacker" category="expertise" cost="1">
        <name>Hacker</name>
        <summary>One more die to hack human technology. For 1 echo, a hack passes outright.</summary>
        <effects>
          <effect kind="dice" amount="1" on="hack">
            <when>
              <if test="question"><question>human technology</question></if>
            </when>
          </effect>
          <effect kind="pass" on="hack" opt-in="true" echo="1"/>
        </effects>
      </definition>
      <definition id="surgeon" category="expertise" cost="1">
        <name>Surgeon</name>
        <summary>One more die to examine a patient. For 1 echo, heals anyone’s minor physical injury.</summary>
        <effects>
          <effect kind="dice" amount="1" on="medical"/>
          <effect kind="heal" echo="1" others="true"/>
        </effects>
      </definition>
      <definition id="driver-pilot" category="expertise" cost="1">
        <name>Driver/Pilot</name>
        <summary>One more die to drive or fly anything, however makeshift.</summary>
        <effects>
          <effect kind="dice" amount="1" on="drive"/>
        </effects>
      </definition>
      <definition id="tradesman" category="expertise" cost="1">
        <name>Tradesman</name>
        <summary>One more die when working with hand tools.</summary>
        <effects>
          <effect kind="dice" amount="1" on="tools"/>
        </effects>
      </definition>
      <definition id="physician" category="expertise" cost="1">
        <name>Physician</name>
        <summary>One more die to diagnose and prescribe. Improvises drugs of half strength.</summary>
        <effects>
          <effect kind="dice" amount="1" on="medical"/>
          <effect kind="note" on="medical">
            <text>Improvised drugs have half strength.</text>
          </effect>
        </effects>
      </definition>
      <definition id="musician" category="expertise" cost="1">
        <name>Musician</name>
        <summary>Two more dice to perform on the chosen instrument. For 1 echo, one more on any instrument.</summary>
        <prompt>Instrument</prompt>
        <examples>drum, glass harp, bone flute</examples>
        <effects>
          <effect kind="dice" amount="2" on="perform">
            <when>
              <if test="choice"/>
            </when>
          </effect>
          <effect kind="dice" amount="1" on="perform" opt-in="true" echo="1">
            <when>
              <if test="question"><question>any instrument</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="genesian" category="background" cost="1">
        <name>Genesian</name>
        <summary>One more die to find a place in Genesis.</summary>
        <effects>
          <effect kind="dice" amount="1" on="locate">
            <when>
              <if test="question"><question>in Genesis</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="wild-pawn" category="background" cost="1">
        <name>Wild Pawn</name>
        <summary>One more die to find a place up to 30 miles from the tribe’s land.</summary>
        <effects>
          <effect kind="dice" amount="1" on="locate">
            <when>
              <if test="question"><question>near the tribe’s land</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="alien-pawn" category="background" cost="1">
        <name>Alien Pawn</name>
        <summary>One more die to find a place in the alien habitat.</summary>
        <effects>
          <effect kind="dice" amount="1" on="locate">
            <when>
              <if test="question"><question>in the habitat</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="high-profile" category="background" cost="2">
        <name>High Profile</name>
        <summary>With people who know the name, two more dice on diplomacy and to bluff, flatter, bribe or intimidate.</summary>
        <effects>
          <effect kind="dice" amount="2" on="flatter bribe intimidate diplomacy bluff">
            <when>
              <if test="question"><question>known to them</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="outcast" category="background" cost="2">
        <name>Outcast</name>
        <summary>One more die to survive in the wild, and one more on stealth on familiar ground.</summary>
        <effects>
          <effect kind="dice" amount="1" on="survival"/>
          <effect kind="dice" amount="1" on="stealth">
            <when>
              <if test="question"><question>familiar ground</question></if>
            </when>
          </effect>
        </effects>
      </definition>
      <definition id="drunk" category="background" cost="2" negative="true">
        <name>Drunk</name>
        <summary>Needs a drink every two hours and to be Drunk daily. One automatic failure on Mind and Will rolls.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="mind will"/>
          <effect kind="note">
            <text>Needs a drink every two hours, and to be Drunk daily.</text>
          </effect>
        </effects>
      </definition>
      <definition id="junkie" category="background" cost="2" negative="true">
        <name>Junkie</name>
        <summary>Needs a dose every two hours and to be High daily. One automatic failure on Body and ability rolls.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="body ability"/>
          <effect kind="note">
            <text>Needs a dose every two hours, and to be High daily.</text>
          </effect>
        </effects>
      </definition>
    </qualities>
    <conditions>
      <definition id="drunk" leaves="used-recently">
        <name>Drunk</name>
        <summary>One automatic failure to dodge, run, swim, jump or climb. Acts last in a fight.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="dodge run jump swim climb"/>
          <effect kind="acts-last"/>
        </effects>
      </definition>
      <definition id="high" leaves="used-recently">
        <name>High</name>
        <summary>One automatic failure to dodge, run, swim, jump or climb. Acts last in a fight.</summary>
        <effects>
          <effect kind="auto" amount="-1" on="dodge run jump swim climb"/>
          <effect kind="acts-last"/>
        </effects>
      </definition>
      <definition id="armoured">
        <name>Armoured</name>
        <summary>Shrugs off one minor physical injury from each attack.</summary>
        <effects>
          <effect kind="ignore" amount="1">
            <text>May shrug off one minor physical injury from each attack.</text>
          </effect>
        </effects>
      </definition>
      <definition id="medicated" lasts-a-day="true">
        <name>Medicated</name>
        <summary>Has taken today’s medicine.</summary>
      </definition>
      <definition id="used-recently" lasts-a-day="true">
        <name>Used today</name>
        <summary>Has had drink or drugs in the last day.</summary>
      </definition>
    </conditions>
  </rules>
</pack>
