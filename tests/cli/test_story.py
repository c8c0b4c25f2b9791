"""Prepared scenes, handouts, loot, search and the recap."""

import base64
import json
import os
import shutil
import subprocess
import xml.etree.ElementTree as ET

from shell import EXAMPLE
from test_play import FILE, PlayTest, edit, find_all, note


def do(action, subject=None, dice=None, **arguments):
    request = {"action": action, "arguments": arguments}
    return request | ({"subject": subject} if subject else {}) | ({"dice": dice} if dice else {})


class StoryTest(PlayTest):
    def refusal(self, request):
        return self.play(request, ok=False)[1]["error"]

    def seen(self, *viewer):
        return json.dumps(self.play(options=viewer or ["--display"])[0], ensure_ascii=False)

    def panel(self, part, *requests):
        """What the Guide has in a part of the table after these requests."""
        return json.dumps(self.play(*requests)[-1]["view"].get(part), ensure_ascii=False)

    def previously(self):
        self.play(do("display.previously"))
        return [(passage.get("heading"), passage.findtext("text", "").splitlines())
                for passage in self.stored().findall("showing/passages/passage")]

    def npcs(self):
        return [name.text for name in self.stored().findall("npcs/character/name")]

    def recap(self, *options):
        return self.json("table", FILE, "recap", *options)["markdown"]

    def last(self, kind, who=None):
        """The number of the last such entry."""
        return max(number for number, entry in enumerate(self.stored().find("journal"), 1)
                   if entry.get("kind") == kind and who in (None, entry.get("who")))

    def ann(self, path):
        return self.stored().find("characters/character/" + path)


class Scenes(StoryTest):
    def test_a_scene_brings_in_its_cast_alone_in_every_game(self):
        for _ in self.each_game():
            before = self.npcs()
            self.play(do("scene.prepare", name="Gatehouse", cast="3 porters, Quill"),
                      do("scene.prepare", name="Ossuary", cast="2 wights\nQuill"), do("evening.start"))
            self.assertEqual(self.npcs(), before)
            self.assertNotRegex(self.seen() + self.recap(), "Gatehouse|Ossuary|Porter|Quill")

            self.play(do("scene.start", "gatehouse"))
            self.assertEqual(self.npcs(), before + ["Porter 1", "Porter 2", "Porter 3", "Quill"])
            self.assertIn("Porter 3", self.seen())
            self.assertNotRegex(self.seen(), "Ossuary|Wight")

            self.play(do("scene.start", self.stored().findall("plan/prepared-scene")[-1].get("id")))
            self.assertEqual(self.npcs(), before + ["Quill", "Wight 1", "Wight 2"])
            self.assertIn("## Ossuary\n\n- The party meets: Quill, 2 × Wight.\n", self.recap())
            self.play(do("scene.end", clear=True))
            self.assertEqual(self.npcs(), before)

    def test_an_npc_who_is_there_already_is_revealed_with_the_cast_or_not_at_all(self):
        for unseen in True, False:
            self.write("echoes-of-ur")
            self.play(do("npc.add", text="Quill"), do("scene.prepare", name="Gate", cast="Quill"),
                      edit("Gate", "unseen", unseen), do("evening.start"), do("scene.start", "Gate"))
            self.assertEqual(("Quill" in self.seen(), "meets: Quill" in self.recap()), (not unseen, not unseen))

    def test_clearing_the_cast_spares_an_npc_who_has_no_other_copy(self):
        self.write("d20", npcs="Quill Brine", rest='<roster><character npc="true"><name>Brine</name></character></roster>')
        self.play(do("scene.prepare", name="Gate", cast="Quill, Brine"), do("scene.start", "Gate"),
                  do("scene.end", clear=True))
        self.assertEqual(self.npcs(), ["Quill"])

    def test_the_stage_leaves_out_the_dead_and_gives_way_to_a_scene(self):
        self.write("echoes-of-ur", party="Ann Bo Cy", Ann='<status echo="3"/>')
        self.play(do("scene.prepare", name="Gate"), do("ur.set-dead", "Cy"), do("ur.open-cascade", "Ann"))
        for request, names in [(None, ["Ann", "Bo"]), (do("ur.resolve", "/characters/ann/cascade"), ["Ann", "Bo"]),
                               (do("scene.start", "Gate"), [])]:
            self.play(*[request] * bool(request))
            stage = self.play(options=["--display"])[0]["view"]["stage"]
            self.assertEqual([gauge["label"] for gauge in find_all(stage, {"kind": "gauge"})], names)

    def test_an_overcome_that_waits_outlasts_its_scene(self):
        self.write("encounter")
        self.play(do("scene.prepare", name="Gate"), do("scene.start", "Gate"), do("roll", "Ann", dice="2 2 2"),
                  do("scene.end"), do("encounter.apply", "Ann"))
        self.assertEqual(self.stored().find("journal/entry[@kind='overcome']").get("effect"), "2")

    def test_search_finds_the_entrance_of_someone_who_was_named_afterwards(self):
        self.write("echoes-of-ur")
        self.play(do("npc.build"))
        self.play(edit(self.stored().find("npcs/character").get("id"), "name", "Silas"))
        self.assertIn("Silas enters.", json.dumps(self.json("table", FILE, "search", "silas")))

    def test_the_next_scene_offers_to_keep_the_cast_and_ends_the_turns(self):
        for game, turns, running in [("echoes-of-ur", "ur.start-bouts", "current-scene"),
                                     ("d20", "turn.next", "scene[@round]"),
                                     ("encounter", "turn.next", "scene[@round]"), ("ecryme", None, "scene[@round]"),
                                     ("monad-echo", "monad.exchange", "scene[@exchange]")]:
            self.write(game)
            self.play(do("scene.prepare", name="Gate", cast="2 guards"), do("scene.prepare", name="Crypt", cast="Wight"),
                      do("scene.start", "Gate"), *[do(turns)] * bool(turns))
            self.assertEqual(self.stored().find(running) is not None, bool(turns))
            self.assertRegex(self.panel("story"), "“Crypt”, and clear the last cast.*“Crypt”, and keep the last cast")

            self.play(do("scene.start", "Crypt", clear=False))
            self.assertEqual(self.npcs(), ["Guard 1", "Guard 2", "Wight"])
            self.assertIsNone(self.stored().find(running))
            self.play(do("scene.end", clear=True))
            self.assertEqual(self.npcs(), [])

    def test_the_guides_tools_stay_where_they_are(self):
        def labels(reply):
            return [control.get("label") for control in find_all(reply["view"]["story"], {"kind": None})
                    if control.get("label") in ["Note", "Plan", "Give", "Take Down", "Read Aloud", "Start “Gate”"]]

        self.write("d20")
        replies = self.play(do("scene.prepare", name="Gate"), edit("Gate", "aloud", "Rain."), do("scene.start", "Gate"),
                            do("display.read-aloud"))
        self.assertEqual(labels(replies[0]), ["Note", "Plan", "Give", "Take Down"])
        self.assertEqual(labels(replies[-1]), labels(replies[0]))
        self.assertIn("Rain.", self.panel("script"))

    def test_one_action_is_called_end_the_scene(self):
        for _ in self.each_game():
            actions = self.json("actions", "--game", self.stored().get("game", "echoes-of-ur"))["actions"]
            self.assertLessEqual([action["label"] for action in actions].count("End the Scene"), 1)

    def test_a_bad_cast_or_name_is_refused_whole(self):
        self.write("d20")
        self.play(do("scene.prepare", name="Mob", cast="Quill, 99 rats"))
        self.assertIn("99 rats", self.refusal(do("scene.start", "Mob")))
        self.assertIn("Nowhere", self.refusal(do("scene.start", "Nowhere")))
        self.assertEqual(self.npcs(), [])

    def test_light_and_stakes(self):
        shutil.copyfile(EXAMPLE, self.file)
        self.play(do("scene.start", "The Toll Cistern"), do("ur.start-group"))
        self.assertEqual(self.stored().find("scene").get("light"), "dark")
        self.assertIn("Everyone reaches the far stair", self.seen())
        self.assertEqual(self.stored().find("npcs/character/minion").attrib, {"dice": "3", "boxes": "4"})

    def test_the_plan_prints(self):
        self.cli("print", EXAMPLE, "--document", "plan", "-o", "plan.pdf")
        text = " ".join(subprocess.check_output(["pdftotext", self.folder / "plan.pdf", "-"], text=True).split())
        for words in ["The Toll Cistern", "20 × Scrip", "3 wardens", "afraid of the knocking", "The other eight"]:
            self.assertIn(words, text)


class Handouts(StoryTest):
    def test_players_keep_what_they_were_shown(self):
        self.write("ecryme")
        self.play(do("handout.add", name="Letter", text="Meet me at dawn"),
                  do("handout.add", name="Will", text="To the cat"))
        self.assertNotRegex(self.seen() + self.seen("--as", "Ann"), "dawn|cat\\b")
        self.play(do("display.show", "Letter"))
        self.assertIn("Meet me at dawn", self.seen())
        self.play(do("display.take-down"))
        self.assertNotIn("dawn", self.seen())
        self.assertIn("Meet me at dawn", self.seen("--as", "Ann"))

        folder = self.json("table", FILE, "export-all", "-o", self.folder)["folder"]
        self.assertEqual(sorted(os.listdir(folder)), ["Ann.character.xml", "Bo.character.xml"])
        self.assertEqual([text.text for text in ET.parse(folder + "/Bo.character.xml").findall("handouts/handout/text")],
                         ["Meet me at dawn"])
        self.assertNotEqual(self.json("table", FILE, "export-all", "-o", self.folder)["folder"], folder)

    def test_a_handout_with_no_name_goes_by_its_first_words(self):
        self.write("d20", rest='<handouts><handout id="letter"><text>Come alone.</text></handout></handouts>')
        self.assertIn("Show Come alone.", self.panel("story"))
        self.play(do("evening.start"), do("display.show", "letter"))
        self.assertIn("- The players are shown: Come alone.", self.recap())

    def test_a_picture_is_stored_once_and_within_the_limit(self):
        picture = base64.b64decode(ET.parse(EXAMPLE).findtext(".//picture"))

        def add(padding):
            return do("handout.add", picture=base64.b64encode(picture + padding).decode())

        self.write("d20")
        self.play(add(b""), add(b""))
        self.assertEqual(len(self.stored().findall("handouts/handout")), 1)
        self.assertIn("not a picture", self.refusal(do("handout.add", picture="AAAA")))

        large = base64.b64encode(picture + bytes(14_500_000)).decode()
        self.write("d20", rest=f"<handouts>{3 * f'<handout><picture>{large}</picture></handout>'}</handouts>")
        self.assertIn("no room for this picture", self.refusal(add(bytes(2_000_000))))


class Loot(StoryTest):
    def things(self):
        return {item.get("name"): int(item.get("count") or item.get("amount") or 1)
                for item in self.stored().findall("characters/character[1]/*/*") if item.tag in ("item", "money")}

    def test_a_stale_file_takes_nothing_away(self):
        for game in ["echoes-of-ur", "d20", "ecryme", "encounter", "monad-echo"]:
            self.write(game, Ann='<equipment><item name="Rope" count="2"/></equipment>')
            self.cli("table", FILE, "export", "Ann", "-o", f"{game}.xml")
            self.play(do("item.give", "Ann", name="rope", count=3), do("item.give", "Ann", name="Key"),
                      do("item.give", "Ann", name="Marks", count=12, money=True))

            home = self.folder / f"{game}.xml"
            home.write_text(home.read_text().replace('count="2"', 'count="1"'))
            for _ in range(2):
                self.cli("table", FILE, "import", home)
                self.assertEqual(self.things(), {"Rope": 4, "Key": 1, "Marks": 12})

            # A player who has had the key can throw it away.
            self.cli("table", FILE, "export", "Ann", "-o", home)
            home.write_text(home.read_text().replace('<item name="Key"/>', ""))
            self.cli("table", FILE, "import", home)
            self.assertEqual(self.things(), {"Rope": 4, "Marks": 12})

    def test_an_amount_can_be_typed_before_money_that_the_table_knows(self):
        for game in ["echoes-of-ur", "d20"]:
            self.write(game)
            self.play(do("item.give", "Bo", name="2 marks", money=True), do("item.give", "Ann", name="5 Marks"),
                      do("item.give", "Ann", name="10 foot pole"))
            self.assertEqual(self.things(), {"Marks": 5, "10 foot pole": 1})

    def test_the_stash(self):
        self.write("echoes-of-ur")
        self.play(do("item.stash", name="Marks", count=10, money=True),
                  do("loot.give", "/stash/Marks", count=4, **{"for": "Ann"}))
        self.assertEqual((self.ann("currency/money").get("amount"),
                          self.stored().find("stash/find").get("count")), ("4", "6"))
        self.play(do("journal.strike", entry=self.last("given"), reverse=True))
        self.assertEqual((self.things(), self.stored().find("stash/find").get("count")), ({}, "10"))

    def test_a_replaced_text_is_quoted_where_it_differs_but_not_in_the_journal(self):
        start = "word " * 60
        self.write("d20", Ann=f"<notes>{start}old end</notes>")
        (self.folder / "ann.xml").write_text(
            f'<character game="d20"><name>Ann</name><notes>{start}new end</notes></character>')
        self.assertEqual(self.json("table", FILE, "import", "ann.xml")["changes"],
                         ["“Notes” is replaced with the file’s.\nAt the table: …word word word old end\n"
                          "In the file: …word word word new end"])
        self.assertNotIn("old end", self.stored().find("journal/entry").get("changes") + self.seen("--as", "Ann"))

    def test_a_changed_item_has_both_counts_and_only_the_guide_reads_its_old_notes(self):
        self.write("d20", Ann='<equipment><item name="Rope" count="2" notes="Frayed"/></equipment>')
        (self.folder / "ann.xml").write_text(
            '<character game="d20"><name>Ann</name><equipment><item name="Rope" count="30"/></equipment></character>')
        self.assertEqual(self.json("table", FILE, "import", "ann.xml")["changes"],
                         ["Rope is changed. Count: 2 → 30\nNotes: “Frayed” → None"])
        self.assertEqual(self.stored().find("journal/entry").get("changes"), "Rope is changed. Count: 2 → 30")

    def test_a_difference_can_be_left(self):
        self.write("d20", Ann='<equipment><item name="Rope"/></equipment><notes>Old</notes>')
        file = ('<character game="d20"><name>Ann</name><equipment><item name="Crown"/></equipment>'
                '<notes>New</notes></character>')
        self.play(do("party.import", "Ann", file=file, leave="1 2"))
        self.assertEqual((self.things(), self.ann("notes").text), ({"Rope": 1}, "New"))


class Leavers(StoryTest):
    def ids(self):
        return [character.get("id") for character in self.stored().iter("character")]

    def test_a_former_characters_file_does_not_seat_them_unasked(self):
        for game in ["echoes-of-ur", "d20", "ecryme", "encounter", "monad-echo"]:
            self.write(game)
            self.cli("table", FILE, "export", "Ann", "-o", f"{game}.xml")
            self.play(do("item.give", "Ann", name="Key"), do("party.retire", "Ann"))
            retired = self.file.read_text()
            self.assertIn("--back", self.cli("table", FILE, "import", f"{game}.xml", status=2).stderr)
            self.assertEqual(self.file.read_text(), retired)

            self.cli("table", FILE, "import", f"{game}.xml", "--back")
            self.assertEqual(self.ids(), ["bo", "ann"])
            self.assertEqual(self.stored().find("characters/character[2]/equipment/item").get("name"), "Key")

            self.file.write_text(retired)
            self.cli("table", FILE, "import", f"{game}.xml", "--new")
            self.assertEqual(len(set(self.ids())), 3)

    def test_the_dead_neither_roll_nor_receive(self):
        for game, death in [("echoes-of-ur", "ur.set-dead"), ("d20", "d20.death")]:
            self.write(game)
            self.play(do("evening.start"), do(death, "Bo", dead=True))
            self.assertIn("Bo is dead", bar := self.panel("bar", do("dice.give", "Bo")))
            self.assertNotIn('"roll"', bar)
            self.assertIn("Give to Ann", self.panel("story"))
            self.assertNotIn("Give to Bo", self.panel("story"))
            self.play(do("evening.end"))
            self.assertIn("- Bo dies.\n\n## The Dice", self.recap())

    def test_the_dead_do_not_harden(self):
        self.write("echoes-of-ur", Ann='<status echo="9"/>', Bo='<stats flux="3"/><status echo="2" dead="true"/>')
        self.assertNotIn("Bo", self.panel("side", do("ur.open-cascade", "Ann")))
        self.play(do("ur.resolve", "/characters/ann/cascade"))
        self.assertEqual(self.stored().find("characters/character[2]/status").get("echo"), "2")


class Memory(StoryTest):
    def test_the_recap_tells_the_evening_in_order(self):
        self.write("echoes-of-ur")
        self.play(do("scene.prepare", name="The Gate", cast="2 guards"), edit("The Gate", "aloud", "Rain falls."),
                  edit("The Gate", "notes", "PRIVATE"), do("evening.start"), do("npc.build"), do("npc.reveal-all"),
                  do("scene.start", "The Gate"), do("roll", "Ann", dice="2"), note("PRIVATE"),
                  do("note.add", text="Bo sings.", secret=False), do("item.give", "Bo", name="Key", count=2),
                  do("scene.end"), do("ur.set-dead", "Bo"), do("evening.end"),
                  do("note.add", text="Next week: PRIVATE", secret=False))
        self.play(do("journal.annotate", entry=self.last("roll"), text="PRIVATE"),
                  do("journal.annotate", entry=self.last("roll"), text="Ann slips.", shared=True))

        self.assertEqual(self.recap(), "# Night: Evening 1\n\nAt the table: Ann, Bo.\n\n## The Gate\n\nRain falls.\n\n"
                         "- The party meets: 2 × Guard.\n- Ann slips.\n- Bo sings.\n- Bo receives: 2 × Key.\n\n"
                         "## Afterwards\n\n- Bo dies.\n\n"
                         "## The Dice\n\nRolls: 1. Moments of Chaos: 1.\n")
        self.assertEqual(self.cli("table", FILE, "recap").stdout, self.recap("--evening", 1))
        self.cli("table", FILE, "recap", "--evening", 2, status=2)
        self.assertEqual(self.stored().findtext("former/character/name"), "Bo")

        self.play(do("evening.start"), do("display.previously"), do("party.rejoin", "Bo"))
        self.assertIn("Bo sings.", self.seen())
        self.assertNotIn("PRIVATE", self.seen())
        self.assertEqual(len(self.stored().find("characters")), 2)

    def test_a_check_without_dice_is_in_the_tally(self):
        self.write("monad-echo")
        self.play(do("evening.start"), do("roll", "Ann"))
        self.assertIn("Checks: 1.", self.recap())

    def test_a_hero_who_falls_is_in_the_recap_once(self):
        self.write("encounter", Ann='<health full="10"/>')
        self.play(do("evening.start"), *[do("encounter.harm", "Ann", amount=amount) for amount in (3, 99, 1)])
        self.assertEqual([line for line in self.recap().splitlines() if line.startswith("- ")],
                         ["- Ann takes 99 damage, and has 0 Health left."])

    def test_a_newcomer_was_at_the_table_only_if_they_came_during_the_evening(self):
        self.write("echoes-of-ur")
        self.play(do("evening.start"), do("party.build"), do("evening.end"), do("party.build"), do("evening.start"))
        cy, di = (character.get("id") for character in self.stored().find("characters")[2:])
        self.play(edit(cy, "name", "Cy"), edit(di, "name", "Di"))

        self.assertIn("At the table: Ann, Bo, Cy.\n", self.recap("--evening", 1))
        self.assertIn("At the table: Ann, Bo, Cy, Di.\n", self.recap("--evening", 2))

    def test_what_was_not_sent_is_not_published_and_fallout_is_recalled_once(self):
        cascade = "/characters/ann/cascade"
        self.write("echoes-of-ur", Ann='<status echo="9"/>')
        self.play(do("evening.start"), do("ur.open-cascade", "Ann"), edit(cascade, "unsent", "The sky opens."),
                  do("ur.tell", cascade, step=0), edit(cascade + "/rounds/#1", "unsent", "PRIVATE"),
                  edit(cascade, "fallout", "The bridge is gone."))
        self.assertIn("which the players see", self.panel("side"))
        self.play(do("ur.resolve", cascade), do("evening.end"), do("evening.start"), do("display.previously"))

        self.assertIn("The sky opens.", self.recap("--evening", 1))
        self.assertNotIn("PRIVATE", self.recap("--evening", 1) + self.seen() + self.seen("--as", "Ann"))
        self.assertIn("PRIVATE", self.file.read_text())
        self.assertEqual(str(self.previously()).count("The bridge is gone."), 1)

    def test_the_guides_previously_has_its_secrets_apart(self):
        self.write("echoes-of-ur", rest="<fallout><change><text>Flood</text><notes>SECRET 1</notes></change></fallout>"
                   '<threads><thread shared="true"><name>Sluice</name><known>Open</known><notes>SECRET 2</notes></thread>'
                   "<thread><name>SECRET 3</name></thread></threads>")
        aloud, private = self.panel("script", edit("/draft", "previously", True)).split("For you alone")
        self.assertRegex(aloud, "Flood.*Sluice — Open")
        self.assertNotIn("SECRET", aloud)
        self.assertRegex(private, "Flood — SECRET 1.*Sluice — SECRET 2.*SECRET 3")

    def test_writing_up_the_fallout_is_no_news(self):
        self.write("echoes-of-ur", rest='<fallout><change/></fallout><threads><thread id="sluice"/></threads>')
        self.play(edit("/fallout/#1", "notes", "Ask Quill"), edit("/fallout/#1", "tie", "sluice"))
        self.assertEqual((self.stored().find("fallout/change").get("tie"), self.stored().find("journal")), ("sluice", None))

    def test_previously_has_the_whole_evening_by_scene(self):
        self.write("d20")
        self.play(*[do("scene.prepare", name=name) for name in ["Gate", "Hall", "Vault"]], do("evening.start"),
                  do("scene.start", "Gate"), do("note.add", text="Bo sings.", secret=False), do("scene.start", "Hall"),
                  do("scene.start", "Vault"), *[do("item.give", "Ann", name=f"Gem {number}") for number in range(13)],
                  do("evening.end"), do("evening.start"))
        self.assertEqual(self.previously(), [("Gate", ["• Bo sings."]), ("Hall", []),
                                             ("Vault", [f"• Ann receives: Gem {number}." for number in range(0, 13, 2)])])

    def test_a_scene_that_starts_early_or_runs_on_belongs_to_the_evening(self):
        self.write("ecryme")
        self.play(do("scene.prepare", name="Gate", cast="3 guards, Unit 7"), do("scene.prepare", name="Crypt"),
                  do("scene.start", "Gate"), do("note.add", text="Early.", secret=False), do("evening.start"),
                  do("evening.end"),
                  do("evening.start"), do("note.add", text="Still here.", secret=False), do("evening.end"),
                  do("scene.start", "Crypt"), do("evening.start"))
        self.assertIn("## Gate\n\n- The party meets: 3 × Guard, Unit 7.\n- Early.\n", self.recap("--evening", 1))
        self.assertIn("## Gate\n\n- Still here.\n\n## The Dice", self.recap("--evening", 2))
        self.assertIn("## Crypt", self.recap("--evening", 3))
        self.assertEqual([found["title"] for found in self.json("table", FILE, "search", "crypt")["found"]],
                         ["Crypt", "Evening 3"])

    def test_a_person_at_the_table_is_found_once(self):
        self.write("d20", npcs="Zed Yul", rest='<roster><character npc="true"><name>Zed</name></character></roster>')
        for name, place in [("zed", "People"), ("yul", "NPCs")]:
            self.assertEqual([found["place"] for found in self.json("table", FILE, "search", name)["found"]], [place])

    def test_a_long_recap_comes_in_pieces(self):
        self.write("d20")
        words = [f"w{number}🎲*" for number in range(1500)]
        self.play(do("evening.start"), do("note.add", text=" ".join(words), secret=False),
                  do("note.add", text="*" * 3000, secret=False))
        pieces = self.json("table", FILE, "recap")["pieces"]
        self.assertLessEqual(max(len(piece.encode("utf-16-le")) // 2 for piece in pieces), 2000)
        told = " ".join(pieces).replace("\\", "").split()
        self.assertEqual([word for word in told if word.startswith("w")], words)
        self.assertEqual("".join(pieces).count("\\*"), 4500)

    def test_one_search_finds_it_all(self):
        shutil.copyfile(EXAMPLE, self.file)
        self.play(do("evening.start"), do("item.give", "Ilo", name="Cœur de verre"), do("evening.end"), do("evening.start"))

        def find(*words):
            return [(found["place"], found["title"]) for found in self.json("table", FILE, "search", *words)["found"]]

        self.assertEqual(find("fixer"), [("People", "Mother Tithe")])
        self.assertEqual(find("glass", "harp"), [("Characters", "Odile")])
        self.assertEqual(find("coeur"), [("Characters", "Ilo"), ("Journal", "Evening 1")])
        self.assertEqual(find("pell")[0], ("People", "Pell"))

    def test_a_card_says_that_its_character_breaks_a_rule(self):
        self.write("echoes-of-ur", Ann='<stats body="4"/>')
        self.assertEqual(["Breaks a rule" in json.dumps(card) for card in self.play()[0]["view"]["cards"]], [True, False])
