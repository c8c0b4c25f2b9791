"""Players at their phones, in a real browser."""

import base64
import unittest

from browser import WEBKIT, BrowserTest
from pictures import png
from serving import Client, Feed, find, wait_for

TABLE = """<campaign><name>Night</name><characters>
<character id="kesh"><name>Kesh</name><stats body="3" flux="1"/></character>
</characters></campaign>"""

HOSTILE = "<img src=x onerror=document.title='broken'> & </script>"


def set_field(subject, field, value):
    return {"action": "set", "subject": subject, "arguments": {"field": field}, "value": value}


class Phones(BrowserTest):
    def saved(self, server, kind, count=1):
        """The journal's entries of one kind, once there are so many. The Guide's program then sees them too."""
        def read():
            return server.read().findall(f"journal/entry[@kind='{kind}']")

        wait_for(lambda: len(read()) >= count, f"{count} of “{kind}” in the file")
        return read()

    def build(self, ada):
        portrait = self.home / "face.png"
        portrait.write_bytes(png([[b"\xff\0\0\xff"] * 1024] * 16))

        ada.tap("Build a New Character")
        ada.type("Name", "Ada")
        ada.give_file("Choose a Portrait", portrait)
        ada.find("Remove Portrait")
        self.assertEqual(ada.list_faults(), [])
        ada.tap("Next: Concept")
        ada.tap("Next: Stats")
        for stat in ["Body", "Body", "Flux"]:
            ada.tap(f"Raise {stat}")
        ada.find("6 of 10 points left")  # 1 + 2 for Body, and 1 for Flux
        self.assertEqual(ada.list_faults(), [])
        ada.tap("Next: Qualities")
        ada.find("Take Gills")
        ada.type("Search qualities", "endure")
        wait_for(lambda: not ada.has("Gills"), "the list to narrow")  # or it would move under the tap
        ada.tap("Take Tough")
        ada.find("Body 2 of 2")
        self.assertEqual(ada.list_faults(), [])
        ada.tap("Next: Equipment")
        ada.tap("Add to “Equipment”")
        wait_for(lambda: ada.run("return document.activeElement.getAttribute('aria-label')") == "Item", "the focus")
        ada.type("Item", "Rope")
        ada.tap("Next: Review")
        ada.tap("Show It to the Guide")

    def fight(self, server, kesh, ada):
        server.guide({"action": "npc.add", "arguments": {"text": "guard"}}, {"action": "npc.reveal", "subject": "Guard"},
                     {"action": "ur.start-bouts", "arguments": {"order": "body-first"}})

        # One success meets at most one from a single die, and the action wins a tie.
        for count, (player, name, die) in enumerate([(kesh, "Kesh", "7"), (ada, "Ada", "6")], 1):
            player.find(f"Your turn, {name}")
            player.tap("Which Foe?")
            player.tap("Guard")
            player.type("Real Dice", die)
            player.tap_main()
            player.find(f"{name} against Guard")
            self.saved(server, "roll", 2 * count)
            server.guide(find(server.guide(), "No Harm*")["request"], {"action": "turn.next"})

        server.guide({"action": "dice.give", "subject": "Guard"}, {"action": "target.pick", "subject": "Ada"},
                     set_field("/draft", "asks", True), {"action": "roll", "subject": "Guard", "dice": "8"})
        ada.find("Something waits for you, Ada")
        self.assertEqual(ada.list_faults(), [])
        ada.type("Real Dice", "7")
        ada.tap_main()
        self.saved(server, "roll", 6)
        server.guide(find(server.guide(), "Major*")["request"])
        ada.find("Physical injuries of Ada: 2/4")  # Body 2 + level 1 + Tough 1

    def shape_a_cascade(self, server, kesh, ada):
        cascade = "/characters/kesh/cascade"
        server.guide({"action": "ur.set-echo", "subject": "Kesh", "value": 3},
                     {"action": "ur.open-cascade", "subject": "Kesh"}, set_field(cascade, "domain", "cosmic"),
                     set_field(cascade, "unsent", "The ceiling opens"),
                     {"action": "ur.tell", "subject": cascade, "arguments": {"step": 0}})

        for player, idea in [(kesh, "It rains teeth"), (ada, "A star comes closer")]:
            player.tap("Table")
            player.find("The ceiling opens")
            player.type("Your suggestion", idea)
            player.tap_main()
        kesh.find("A star comes closer")
        self.assertEqual(kesh.list_faults(), [])
        wait_for(lambda: len(server.read().findall(".//suggestion")) == 2, "the suggestions in the file")

        server.guide(find(server.guide(), "Use the suggestion of Ada")["request"],
                     {"action": "ur.tell", "subject": cascade, "arguments": {"step": 1}})
        kesh.find("1. A star comes closer")
        server.guide({"action": "ur.resolve", "subject": cascade})
        ada.find("The echo of Kesh is spent.")

    def test_two_join_one_builds_and_both_fight_and_shape_a_cascade(self):
        server = self.serve(TABLE)
        kesh = self.open(server.links["url"], dark=True)
        kesh.tap("Kesh")
        kesh.find("Waiting for the Guide*")
        server.approve()

        ada = self.open(server.links["url"])
        ada.find("Taken")
        self.build(ada)
        server.approve()
        self.saved(server, "seated")

        self.fight(server, kesh, ada)
        self.shape_a_cascade(server, kesh, ada)
        self.assertEqual(server.stop(), 0)

        first, second = server.read().find("characters")
        self.assertEqual(first.find("status").attrib, {"echo": "0", "xp": "2"})  # 3 earned, and level 2 is at 2
        self.assertEqual(second.findtext("name"), "Ada")
        self.assertEqual(second.find("stats").attrib, {"body": "2", "mind": "0", "will": "0", "flux": "1"})
        self.assertEqual([quality.get("id") for quality in second.find("qualities")], ["tough"])
        self.assertEqual(second.find("equipment/item").get("name"), "Rope")
        self.assertEqual(second.find("status").get("echo"), "1")  # a 6 and a 7, and then half is shed
        self.assertEqual([injury.get("tier") for injury in second.iter("injury")], ["major"])
        self.assertIn(b"\xff\xc0\x00\x11\x08\x00\x08\x02\x00", base64.b64decode(second.findtext("portrait")))  # 512×8
        self.assertEqual(self.saved(server, "cascade")[0].get("story"), "The ceiling opens\nA star comes closer")

    def test_a_roll_in_each_other_game_and_every_page_of_all(self):
        phone = None
        for example in ["the-last-traverse", "the-salt-road", "the-harbour-watch", "the-night-freight", "under-genesis"]:
            with self.subTest(example):
                server = self.serve(example)
                name, link = next(iter(server.links["seats"].items()))
                before = len(server.read().findall("journal/entry"))
                phone = phone or self.open(link)
                phone.driver.get(link)

                phone.find(name)
                self.assertEqual(phone.list_faults(), [])
                phone.tap("Sheet")
                phone.find("Good At")
                self.assertEqual(phone.list_faults(), [])
                phone.tap("Roll:*")
                wait_for(lambda: phone.run("return document.querySelector('.part-result h3')?.textContent"), "a result")
                wait_for(lambda: [e for e in server.read().findall("journal/entry")[before:] if e.get("who") == name], "it")
                self.assertEqual(phone.list_faults(), [])

                other = list(server.links["seats"])[1]
                for tab, words in [("Table", other), ("Notes", "Your notes*"), ("Sheet", "Good At")]:
                    phone.tap(tab)
                    phone.find(words)
                    self.assertEqual(phone.list_faults(), [])

                phone.tap("Edit the Character")
                for step in Feed(Client(server, link)).view["about"]["steps"]:
                    phone.find(step, "h1")
                    self.assertEqual(phone.list_faults(), [], step)
                    phone.tap_main()
                self.assertEqual(server.stop(), 0)

    def test_a_phone_comes_back_by_itself_and_keeps_what_is_being_typed(self):
        server = self.serve(TABLE)
        phone = self.open(server.links["seats"]["Kesh"])
        phone.tap("Notes")
        field = phone.type("Your notes*", "Owes ")
        wait_for(lambda: server.read().findtext(".//character/notes") == "Owes ", "the note")

        server.guide({"action": "note.add", "arguments": {"text": HOSTILE, "secret": False}})
        phone.find(HOSTILE)
        self.assertEqual(phone.driver.title, "Night")
        self.assertEqual(phone.driver.switch_to.active_element, field)

        self.assertEqual(server.stop(), 0)
        phone.find("Cut off from the table*")
        field.send_keys("Pell")
        server = self.serve(port=server.port)
        wait_for(lambda: server.read().findtext(".//character/notes") == "Owes Pell", "the rest of the note")
        wait_for(lambda: not phone.has("Cut off"), "the warning to go")

        phone.driver.refresh()
        self.assertEqual(phone.find("Your notes*", "textarea").get_property("value"), "Owes Pell")

        phone.driver.switch_to.new_window("window" if WEBKIT else "tab")  # its new tabs open out of sight
        phone.driver.get(server.links["url"])
        phone.find("Roll 1 Die")
        server.tell("remove 1")
        phone.find("Scan the Guide’s code to join")

    @unittest.skipIf(WEBKIT, "only Chromium can be told to lose its network")
    def test_a_tap_outlasts_lost_wi_fi_and_is_one_roll(self):
        server = self.serve(TABLE)
        phone = self.open(server.links["seats"]["Kesh"], language="fr")
        phone.find("Fiche")

        # The first reply is lost on its way back.
        phone.run("""const real = JSON.parse;
                     window.replies = 0;
                     JSON.parse = (text) => {
                       if ("ok" in real(text) && window.replies++ < 1) throw new Error("lost");
                       return real(text);
                     };""")
        phone.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
        phone.tap_main()
        wait_for(lambda: phone.run("return document.getElementById('offline').textContent"), "word of it")
        phone.driver.delete_network_conditions()
        wait_for(lambda: phone.run("return window.replies") == 2, "the second reply")

        self.assertEqual(server.stop(), 0)
        self.assertEqual(len(self.saved(server, "roll")), 1)

    def test_a_roll_like_the_last_is_seen_to_land_and_a_level_is_taken_from_its_call(self):
        server = self.serve(TABLE)
        phone = self.open(server.links["seats"]["Kesh"])
        cards = set()
        for count in 1, 2, 3:
            phone.type("Real Dice", "3")
            phone.tap_main()
            self.saved(server, "roll", count)
            wait_for(lambda: phone.find("Real Dice", "input").get_attribute("value") == "", "the roll to land")
            cards.add(phone.find("Kesh*", ".result").id)
        self.assertEqual(len(cards), 3)

        server.guide({"action": "ur.set-xp", "subject": "Kesh", "value": 2})  # level 2 is at 2 × 1²
        phone.find("Level Up Kesh", "#call button").click()
        phone.tap("Raise Will to 1")
        phone.find("Level 2")

    def test_too_many_real_dice_take_a_second_tap(self):
        server = self.serve(TABLE)
        kesh = self.open(server.links["seats"]["Kesh"])
        kesh.type("Real Dice", "998")
        kesh.tap_main()
        wait_for(lambda: kesh.has("3 dice typed for a pool of 1. Tap again"), "the question")
        self.assertTrue(kesh.has("No roll yet"))
        kesh.tap_main()
        self.assertEqual([roll.get("dice") for roll in self.saved(server, "roll")], ["9 9 8"])
        kesh.find("Real dice of Kesh: 3 typed, for a pool of 1.")

    def test_a_suggestion_keeps_the_keyboard_into_the_next_round(self):
        cascade = '<cascade total="5" level="1" told="1"><rounds><round/><round/></rounds></cascade>'
        server = self.serve(TABLE.replace("</character>", cascade + "</character>"))
        kesh = self.open(server.links["seats"]["Kesh"])
        kesh.tap("Table")
        field = kesh.type("Your suggestion", "Fro")
        wait_for(lambda: kesh.run("return arguments[0] === document.activeElement", field), "the focus")
        server.guide(set_field("/characters/kesh/cascade/rounds/#1", "unsent", "It rains"),
                     {"action": "ur.tell", "subject": "/characters/kesh/cascade", "arguments": {"step": 1}})
        kesh.find("1. It rains")
        self.assertTrue(kesh.run("return arguments[0] === document.activeElement", field))

    def test_a_handout_that_stays_up_hides_neither_a_turn_nor_a_result(self):
        more = ('<handouts><handout id="map"><text>North</text></handout></handouts>'
                '<npcs><character npc="true"><name>Rat</name></character></npcs>')
        server = self.serve(TABLE.replace("</campaign>", more + "</campaign>"))
        kesh = self.open(server.links["seats"]["Kesh"])
        kesh.find("No roll yet")
        server.guide({"action": "display.show", "subject": "map"})
        kesh.find("North")
        server.guide({"action": "ur.start-bouts", "arguments": {"order": "body-first"}})
        kesh.tap("Your turn, Kesh")
        kesh.find("Kesh rolls")

        server.guide({"action": "turn.next"}, {"action": "target.pick", "subject": "Kesh"},
                     set_field("/draft", "asks", True), {"action": "roll", "subject": "Rat", "dice": "2"})
        kesh.find("Something waits for you, Kesh")
        kesh.type("Real Dice", "9")
        kesh.tap_main()
        kesh.find("Rat has the turn")
        kesh.tap("Difficulty: one more")  # its answer comes after any change of page would have
        kesh.find("Rat: Failure, 0 against 1")
        self.assertEqual(kesh.find("Play", "nav button").get_attribute("aria-current"), "page")

    def test_a_double_tap_is_one_roll(self):
        server = self.serve(TABLE)
        phone = self.open(server.links["seats"]["Kesh"])
        button = phone.find("Roll 1 Die")
        phone.run("""const shown = pressing.onRolled;
                     pressing.onRolled = (alike) => {
                       shown(alike);
                       pressing.onRolled = shown;
                       setTimeout(() => (arguments[0].click(), (window.again = true)));
                     };""", button)
        button.click()
        wait_for(lambda: phone.run("return window.again"), "the second tap")
        phone.find("Roll 1 Die", "button")
        self.assertEqual(server.stop(), 0)
        self.assertEqual(len(server.read().findall("journal/entry[@kind='roll']")), 1)

    def test_a_question_and_a_field_stay_where_they_are(self):
        def top(name, tags):
            return phone.run("return Math.round(arguments[0].getBoundingClientRect().top)", phone.find(name, tags))

        armor = '<plot-armor><source name="Plate" current="2" full="2"/></plot-armor>'
        server = self.serve(TABLE.replace("</character>", f"{armor}</character><character><name>Wren</name></character>"))
        phone = self.open(server.links["seats"]["Kesh"])
        server.guide({"action": "ur.hit", "subject": "Kesh"},
                     {"action": "ur.land-hit", "subject": "/characters/kesh/hits/#1", "arguments": {"tier": "major"}})
        place = top("Soak 1", "button")
        for dice, outcome in [("9" * 20, "Success, 20 against 1"), ("3", "Failure, 0 against 1")]:
            server.guide({"action": "roll", "subject": "Wren", "dice": dice})
            phone.find(outcome)
            self.assertAlmostEqual(top("Soak 1", "button"), place, delta=2)

        for name in ["Sheet", "Edit the Character", "Next: Concept", "Next: Stats", "Next: Qualities"]:
            phone.tap(name)
        phone.find("Take Tough")
        phone.run("page.scrollTop = 60")
        place = top("Search qualities", "input")
        phone.type("Search qualities", "zzz")
        phone.find("No quality matches")
        self.assertAlmostEqual(top("Search qualities", "input"), place, delta=2)

    def test_a_tv_breaks_no_word_of_a_cards_table(self):
        tv = self.open(self.serve("the-last-traverse").links["display"], size=(1920, 1080), language="fr")
        tv.find("Superficial" if WEBKIT else "Superficiel")  # only Chromium can be given a language
        lines = tv.run("""return Array.from(document.querySelectorAll(".grid .label"), (label) => {
                            const words = document.createRange();
                            return words.selectNodeContents(label) || words.getClientRects().length;
                          })""")
        self.assertEqual(max(lines), 1)

    def test_a_tv_takes_a_code_and_nothing_on_it_is_cut_off(self):
        def assert_fits():
            tv.list_faults()
            self.assertTrue(tv.run("return page.scrollHeight <= page.clientHeight + 1 && page.scrollWidth <= innerWidth"))

        server = self.serve("under-genesis")
        tv = self.open(server.links["url"].split("join")[0], size=(1280, 720))
        tv.type("The code for a display", server.links["code"])
        tv.tap("Show the Table")
        tv.find("Brakka")

        server.guide({"action": "npc.add", "arguments": {"text": "12 guards"}}, {"action": "npc.reveal-all"},
                     {"action": "roll", "subject": "Kesh", "dice": "9"})
        tv.find("Guard 12")
        assert_fits()
        server.guide({"action": "ur.set-echo", "subject": "Kesh", "value": 9},
                     {"action": "ur.open-cascade", "subject": "Kesh"})
        tv.find("Cascade · Severity 9")
        assert_fits()
