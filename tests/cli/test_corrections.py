"""Striking out an entry, reversing what it changed, and restoring it."""

import base64
import itertools
import random
import xml.etree.ElementTree as ET

from pictures import png
from test_play import edit, note
from test_story import StoryTest, do

GAMES = ["echoes-of-ur", "d20", "ecryme", "encounter", "monad-echo"]
SAGA = " ".join(f"Year {year} brought {year % 7} floods to Écluse." for year in range(100))


def reverse(entry):
    return do("journal.strike", entry=entry, reverse=True)


def restore(entry):
    return do("journal.strike", entry=entry, struck=False)


def portrait(side):
    return f"<portrait>{base64.b64encode(png([[bytes([side, 0, 0])] * side] * side)).decode()}</portrait>"


class Corrections(StoryTest):
    def test_an_old_roll_is_reversed_while_later_ones_stand(self):
        self.write("echoes-of-ur", Ann='<stats body="3" flux="3"/>')
        self.play(do("evening.start"), do("roll", "Ann", dice="6"))
        first = self.last("roll")
        self.play(do("roll", "Ann", dice="7"), do("roll", "Ann", dice="7"), do("journal.strike", entry=first, reverse=True))
        self.assertEqual(self.ann("status").get("echo"), "2")
        self.assertIn("Rolls: 2.", self.recap())
        self.assertIn("already", self.refusal(do("journal.strike", entry=first, reverse=True)))
        self.play(do("journal.strike", entry=first, struck=False))
        self.assertEqual(self.ann("status").get("echo"), "3")

    def test_an_injury_is_reversed(self):
        self.write("echoes-of-ur", Ann='<stats body="3"/>')
        self.play(do("ur.hit", "Ann"), do("ur.land-hit", "/characters/ann/hits/#1", tier="major"))
        first = self.last("hit")
        self.play(do("ur.hit", "Ann"), do("ur.land-hit", "/characters/ann/hits/#1", tier="minor"),
                  do("journal.strike", entry=first, reverse=True))
        self.assertEqual([injury.get("tier") for injury in self.ann("injuries")], ["minor"])

    def test_a_hit_that_was_partly_soaked_takes_no_older_injury(self):
        self.write("echoes-of-ur", Ann='<stats body="5"/><injuries><injury tier="major"/></injuries>'
                                       '<plot-armor><source name="Plate" current="1" full="1"/></plot-armor>')
        self.play(do("ur.hit", "Ann"), do("ur.land-hit", "/characters/ann/hits/#1", tier="major"), do("ur.soak", "Ann"))
        self.assertEqual([injury.get("tier") for injury in self.ann("injuries")], ["major", "minor"])
        self.play(reverse(self.last("hit")))
        self.assertEqual([injury.get("tier") for injury in self.ann("injuries")], ["major"])

    def test_what_an_attack_left_waiting_goes_and_comes_back_with_it(self):
        self.write("d20", Ann='<weapons><weapon name="Knife"/></weapons>')
        self.play(do("roll", "Ann", dice="20 / 2"))
        blow = ET.tostring(self.ann("blow"))
        self.play(reverse(1))
        self.assertIsNone(self.ann("blow"))
        self.play(restore(1))
        self.assertEqual(ET.tostring(self.ann("blow")), blow)

    def test_an_npc_comes_back_with_a_hit_that_waits(self):
        self.write("echoes-of-ur")
        self.play(do("npc.add", text="Marrow"), do("ur.hit", "Marrow"), reverse(1), restore(1))
        self.assertEqual(len(self.stored().find("npcs/character/hits")), 1)

    def test_damage_is_reversed(self):
        for _ in self.each_game():
            if self.stored().get("game") == "d20":
                name = self.ann("name").text
                self.play(do("d20.harm", name, amount=1))
                before = ET.tostring(self.ann("status"))
                self.play(do("d20.harm", name, amount=5))
                self.assertNotEqual(ET.tostring(self.ann("status")), before)
                self.play(do("journal.strike", entry=self.last("harmed"), reverse=True))
                self.assertEqual(ET.tostring(self.ann("status")), before)

    def test_a_roll_that_a_release_stored_is_reversed(self):
        self.write("echoes-of-ur", Ann='<status echo="3"/>',
                   rest='<journal><entry kind="roll" who="Ann" id="ann" dice="6 7" echo="2" to="2"/></journal>')
        self.play(do("journal.strike", entry=1, reverse=True))
        self.assertEqual(self.ann("status").get("echo"), "1")

    def test_a_struck_roll_leaves_the_display(self):
        self.write("echoes-of-ur")
        self.play(do("roll", "Ann", dice="9"), do("roll", "Bo", dice="2"))
        self.play(do("journal.strike", entry=self.last("roll")))
        self.assertIn("Success, 1 against 1", self.seen())
        self.assertNotIn("Failure", self.seen())

    def test_last_evenings_roll_leaves_the_display_as_the_next_starts(self):
        self.write("echoes-of-ur")
        self.play(do("roll", "Ann", dice="9"), do("evening.start"), do("evening.end"))
        self.assertIn("Success, 1 against 1", self.seen())
        self.play(do("evening.start"))
        self.assertNotIn("Success, 1 against 1", self.seen())

    def test_restoring_puts_back_only_what_was_taken(self):
        self.write("echoes-of-ur", Ann='<stats flux="3"/>')
        self.play(do("roll", "Ann", dice="6"), do("ur.set-echo", "Ann", value=0), reverse(1), restore(1))
        self.assertEqual(self.ann("status").get("echo"), "0")

    def test_a_fact_that_makes_no_sense_changes_nothing(self):
        junk = ("echo:x:y id:bo:ann journal:1:2 equipment/none/count:1:2 equipment::%zz name:%ff:* notes:*%:* "
                "@/characters/bo:a:b @%/x:: cascade/total:1:2 portrait:!: body:*1:*0 :: /:: @/scene:1:2")
        self.write("echoes-of-ur", rest=f'<journal><entry kind="roll" who="Ann" id="ann" did="{junk}"/></journal>')
        self.play(do("evening.start"))
        before = ET.tostring(self.stored().find("characters"))
        self.play(reverse(1), restore(1))
        self.assertEqual(ET.tostring(self.stored().find("characters")), before)


class LaterEntries(StoryTest):
    """A number ends where play would have left it without the struck entries, in whatever order they were struck."""

    def numbers(self, field):
        return [int((seat.find("status") if seat.find("status") is not None else seat).get(field, 0))
                for seat in self.stored().find("characters")]

    def cascade(self, name):
        self.play(do("ur.open-cascade", name), do("ur.resolve", f"/characters/{name.lower()}/cascade"))
        return self.last("cascade")

    def test_a_roll_and_its_cascade_in_every_order(self):
        for strikes, restores in itertools.product(itertools.permutations("rc"), repeat=2):
            self.write("echoes-of-ur", Ann='<status echo="3"/>')
            self.play(do("roll", "Ann", dice="6 7"))
            entries = {"r": self.last("roll"), "c": self.cascade("Ann")}
            self.play(do("roll", "Ann", dice="6"))
            standing = set("rc")
            for name in strikes + restores:
                self.play((reverse if name in standing else restore)(entries[name]))
                standing ^= {name}
                self.assertEqual(self.numbers("echo")[0], 1 if "c" in standing else 6 if "r" in standing else 4)

    def test_a_later_hardening_takes_half_of_what_there_would_have_been(self):
        self.write("echoes-of-ur", Ann='<status echo="3"/>', Bo='<stats flux="3"/><status echo="1"/>')
        self.play(do("roll", "Bo", dice="6 7 7"))
        roll = self.last("roll")
        self.cascade("Ann")
        self.play(do("roll", "Bo", dice="6"), reverse(roll))
        self.assertEqual(self.numbers("echo"), [0, 2])  # 1 hardens to 1, and then a roll
        self.play(restore(roll))
        self.assertEqual(self.numbers("echo"), [0, 3])  # 4 hardens to 2

    def test_someone_who_had_nothing_to_lose_hardens_after_all(self):
        self.write("echoes-of-ur", Ann='<status echo="7"/>', Bo='<status echo="5"/>')
        self.play(do("ur.set-echo", "Bo", value=0))
        cascade = self.cascade("Ann")
        self.play(reverse(1))
        self.assertEqual(self.numbers("echo"), [0, 3])
        self.play(reverse(cascade))
        self.assertEqual(self.numbers("echo"), [7, 5])
        self.play(restore(cascade))
        self.assertEqual(self.numbers("echo"), [0, 3])

    def test_random_play_and_corrections_agree_with_playing_it_again(self):
        def play_again():
            echo = [0, 0]
            for entry, (who, gain) in moves.items():
                if entry not in struck and gain:
                    echo[who] += gain
                elif entry not in struck:
                    echo[who], echo[1 - who] = 0, echo[1 - who] - echo[1 - who] // 2
            return echo

        chance = random.Random(7)
        moves, struck = {}, set()
        self.write("echoes-of-ur")
        for _ in range(60):
            who = chance.randrange(2)
            name = ["Ann", "Bo"][who]
            if moves and chance.random() < 0.5:
                entry = chance.choice(list(moves))
                self.play((restore if entry in struck else reverse)(entry))
                struck ^= {entry}
            elif play_again()[who] > 2:
                moves[self.cascade(name)] = who, 0
            else:
                gain = chance.randint(1, 3)
                self.play(do("roll", name, dice="6," * gain))
                moves[self.last("roll")] = who, gain
            self.assertEqual(self.numbers("echo"), play_again())

    def wound(self, *amounts):
        self.file.write_text('<campaign game="d20"><characters><character hit-points="14"><name>Ann</name>'
                             '</character></characters></campaign>')
        self.play(*(do("d20.harm", "Ann", amount=amount) for amount in amounts))

    def test_a_blow_before_a_full_healing_leaves_a_later_one_whole(self):
        self.wound(5)
        self.play(do("d20.heal", "Ann", amount=9), do("d20.harm", "Ann", amount=3), reverse(1))
        self.assertEqual(self.numbers("damage")[0], 3)

    def test_a_later_blow_gives_all_that_it_had(self):
        for blow, damage, dying in (20, 14, True), (10, 10, False):
            self.wound(5, blow)
            self.play(reverse(1))
            self.assertEqual((self.numbers("damage")[0], self.numbers("dying")[0] > 0), (damage, dying))
            self.play(restore(1))
            self.assertEqual((self.numbers("damage")[0], self.numbers("dying")[0] > 0), (14, True))

    def test_a_restoring_does_not_count_as_a_blow(self):
        self.wound(10, 12)
        self.play(reverse(1), restore(1), do("d20.heal", "Ann", amount=3))
        self.play(reverse(self.last("healed")), reverse(2))
        self.assertEqual(self.numbers("damage")[0], 10)

    def test_the_recap_has_no_rounds_of_a_dying_that_is_reversed(self):
        self.wound()
        self.play(do("evening.start"), do("d20.harm", "Ann", amount=14), do("d20.pass-round", "Ann"))
        self.assertEqual(self.recap().count("is dying"), 1)
        self.play(reverse(self.last("harmed")))
        self.assertNotIn("dying", self.recap())

    def test_a_restored_blow_stops_at_the_hit_points(self):
        self.wound(3)
        self.play(reverse(1), do("d20.harm", "Ann", amount=14), restore(1))
        self.assertEqual(self.numbers("damage")[0], 14)

    def test_a_rest_gives_back_all_that_would_have_been_spent(self):
        for game, field, rest in [("d20", "stamina-spent", do("d20.rest", "Ann", long=True)),
                                  ("monad-echo", "soma-spent", do("monad.end", span="interlude")),
                                  ("encounter", "defence", do("encounter.end-scene"))]:
            self.write(game, Ann=f'<status {field}="4"/>')
            self.play(edit("Ann", field, 1), rest)
            self.play(edit("Ann", field, 2), reverse(1))
            self.assertEqual(self.numbers(field)[0], 2, game)


class Imports(StoryTest):
    def bring(self, game, sheet):
        self.play(do("party.import", "Ann", file=f'<character game="{game}" id="ann">{sheet}</character>'))
        return self.last("imported")

    def sheet(self):
        return ET.tostring(self.stored().find("characters/character"), "unicode")

    def things(self):
        return [(item.get("name"), item.get("count", "1")) for item in self.ann("equipment")]

    def test_an_import_is_reversed_and_restored_in_every_game(self):
        for game in GAMES:
            self.write(game, Ann='<equipment><item name="Rope, 50%: long" notes="a=b"/><item name="Lamp" count="2"/>'
                                 f'</equipment><history>{SAGA}</history><notes>Owes Bo</notes>{portrait(8)}')
            self.play(do("evening.start"))
            before = self.sheet()
            entry = self.bring(game, '<name>Anneke</name><equipment><item name="Lamp"/><item name="Crown"/>'
                                     f'</equipment><history>{SAGA[::-1]}</history>{portrait(9)}')
            after = self.sheet()
            self.assertIn("Crown", after)

            self.play(reverse(entry))
            self.assertEqual(self.sheet(), before)
            self.play(restore(entry))
            self.assertEqual(self.sheet(), after)

    def test_the_rules_that_came_in_the_file_go_too(self):
        self.write("monad-echo")
        self.play(do("evening.start"))
        before = self.sheet()
        self.play(reverse(self.bring("monad-echo", '<name>Ann</name><notes>New</notes><rules token-price="3"/>')))
        self.assertEqual(self.sheet(), before)

    def test_the_recap_forgets_a_name_that_is_reversed(self):
        for game in GAMES:
            self.write(game)
            entry = self.bring(game, "<name>Anneke</name>")
            self.play(do("evening.start"), do("item.give", "Anneke", name="Key"), reverse(entry))
            self.assertIn("At the table: Ann, Bo.", self.recap())
            self.assertNotIn("Anneke", self.recap())

    def test_levels_qualities_and_an_items_effects_come_back(self):
        self.write("echoes-of-ur", Ann='<stats body="2" mind="2"/><status xp="2"/><qualities><quality id="gills"/>'
                   '<quality id="studied" choice="Law"/></qualities><equipment><item name="Lens"><effects>'
                   '<effect kind="dice" on="perception"><when><if test="dark"/></when></effect>'
                   '</effects></item></equipment>')
        self.play(do("evening.start"))
        before = self.sheet()
        entry = self.bring("echoes-of-ur", '<name>Ann</name><stats body="3"/><advances><advance stat="will"/></advances>'
                           '<qualities><quality id="studied" choice="Art"/></qualities>')
        self.assertEqual(self.ann("status").get("xp"), "0")
        self.play(reverse(entry))
        self.assertEqual(self.sheet(), before)

    def test_what_came_after_an_import_stands(self):
        self.write("echoes-of-ur", Ann=f'<stats flux="3"/><history>{SAGA}</history><notes>Old</notes>')
        entry = self.bring("echoes-of-ur", '<name>Ann</name><stats flux="2"/><equipment><item name="Rope"/></equipment>'
                           f'<history>{SAGA.replace("Year 50 brought", "Year 50 spared")}</history><notes>New</notes>')
        self.play(do("roll", "Ann", dice="6"), do("item.give", "Ann", name="Rope", count=2), edit("Ann", "notes", "Newer"),
                  edit("Ann", "history", self.ann("history").text + " Then peace."), reverse(entry))
        self.assertEqual((self.ann("stats").get("flux"), self.ann("status").get("echo"), self.things(),
                          self.ann("notes").text, self.ann("history").text),
                         ("3", "1", [("Rope", "2")], "Newer", SAGA + " Then peace."))

    def test_two_imports_are_reversed_in_either_order(self):
        for order in (1, 2), (2, 1):
            self.write("d20", Ann='<notes>Owes Bo</notes><equipment><item name="Rope" count="14"/></equipment>')
            for notes, count in ("Owes Cy", 20), ("Owes nobody", 15):
                self.bring("d20", f'<name>Ann</name><notes>{notes}</notes>'
                                  f'<equipment><item name="Rope" count="{count}"/></equipment>')
            self.play(*map(reverse, order))
            self.assertEqual((self.ann("notes").text, self.things()), ("Owes Bo", [("Rope", "14")]))


class Edits(StoryTest):
    def test_only_the_passage_that_a_player_changed_is_kept(self):
        self.write("d20", Ann=f"<history>{SAGA}</history>")
        self.play(edit("Ann", "history", SAGA + " The end."), options=["--as", "Ann"])
        (entry,) = self.stored().find("journal")
        self.assertLess(len(entry.get("did")), 200)
        self.assertEqual(entry.get("text"), "…to Écluse. The end.")
        self.play(reverse(1))
        self.assertEqual(self.ann("history").text, SAGA)

    def test_an_item_that_a_player_renamed_and_counted(self):
        self.write("d20", Ann='<equipment><item name="Rope"/></equipment>')
        self.play(edit("/characters/ann/equipment/Rope", "count", 4), edit("/characters/ann/equipment/Rope", "name", "Cord"),
                  options=["--as", "Ann"])
        self.play(reverse(2), reverse(1))
        self.assertEqual(self.ann("equipment/item").attrib, {"name": "Rope"})


class ComingsAndGoings(StoryTest):
    def names(self, path):
        return [name.text for name in self.stored().findall(path + "/character/name")]

    def test_no_correction_deletes_a_players_character(self):
        self.write("d20")
        self.play(do("party.seat", file='<character game="d20"><name>Cy</name></character>'),
                  do("item.give", "Cy", name="Key"), reverse(1))
        self.assertEqual((self.names("characters"), self.names("former")), (["Ann", "Bo"], ["Cy"]))
        self.play(restore(1))
        self.assertEqual((self.names("characters"), self.names("former")), (["Ann", "Bo", "Cy"], []))
        self.assertEqual(self.stored().find("characters/character[3]/equipment/item").get("name"), "Key")

    def test_someone_who_was_removed_comes_back_whole_and_once(self):
        self.write("ecryme", Ann=f"<history>{SAGA}</history>{portrait(8)}")
        self.play(do("evening.start"))
        before = ET.tostring(self.stored().find("characters/character"))
        self.play(do("party.remove", "Ann"))
        self.play(reverse(self.last("left")), do("party.retire", "Ann"), do("party.rejoin", "/former/ann"))
        self.play(reverse(self.last("retired")))
        self.assertEqual(self.names("characters"), ["Bo", "Ann"])
        self.assertEqual(ET.tostring(self.stored().find("characters/character[2]")).strip(), before.strip())

    def test_the_rosters_picture_is_not_stored_again_when_an_npc_leaves(self):
        self.write("d20", rest=f'<roster><character npc="true"><name>Quill</name>{portrait(8)}</character></roster>')
        self.play(do("npc.add", text="Quill"), do("npc.remove", "Quill"))
        self.assertLess(len(self.stored().find("journal/entry[2]").get("did")), 200)
        self.play(reverse(2))
        self.assertEqual(self.stored().findtext("npcs/character/portrait"),
                         self.stored().findtext("roster/character/portrait"))

    def test_an_npc_has_their_place_in_the_turns_again(self):
        for game, start, path in [("echoes-of-ur", do("ur.start-bouts"), "current-scene/members"),
                                  ("d20", do("turn.next"), "scene/order")]:
            def order():
                return [place.attrib for place in self.stored().find(path)]

            self.write(game)
            self.play(do("npc.add", text="2 guards"), do("npc.reveal", "Guard 1"), do("npc.reveal", "Guard 2"), start)
            before = order()
            guard = next(place["who"] for place in before if place["who"] not in ("ann", "bo"))
            entry = [entry.get("id") for entry in self.stored().find("journal")].index(guard) + 1
            self.play(reverse(entry))
            self.assertEqual(len(order()), 3)
            self.play(restore(entry))
            self.assertEqual(order(), before)
            self.play(do("npc.remove", guard))
            self.play(reverse(self.last("left")))
            self.assertEqual(order(), before)

    def test_a_death_is_reversed_after_its_evening_and_the_seat_comes_back(self):
        self.write("d20", Bo='<status seat="4"/>')
        self.play(do("evening.start"), do("d20.death", "Bo", dead=True), do("evening.end"))
        self.play(reverse(self.last("died")))
        self.assertEqual(self.names("former"), ["Bo"])
        self.play(reverse(self.last("retired")))
        self.assertEqual(self.stored().find("characters/character[2]/status").attrib, {"seat": "4"})
        self.play(restore(self.last("died")))
        self.assertEqual(self.stored().find("characters/character[2]/status").get("dead"), "true")

    def test_a_former_characters_roll_is_reversed_and_restored(self):
        self.write("echoes-of-ur", Ann='<status echo="1"/>')
        self.play(do("roll", "Ann", dice="6"), do("party.retire", "Ann"))
        for request, echo in (reverse(1), "1"), (restore(1), "2"):
            self.play(request)
            self.assertEqual(self.stored().find("former/character/status").get("echo"), echo)

    def test_nobody_meets_an_npc_who_never_entered(self):
        self.write("ecryme")
        self.play(do("evening.start"), do("npc.add", text="Sniper"), do("npc.reveal", "Sniper"))
        self.assertIn("Sniper", self.recap())
        self.play(reverse(self.last("enters")))
        self.assertNotIn("Sniper", self.recap())

    def test_one_players_attendance_is_struck_out_alone_in_every_game(self):
        for game in GAMES:
            self.write(game)
            self.play(do("evening.start"))
            self.play(reverse(self.last("attends", "Bo")))
            self.assertIn("At the table: Ann.", self.recap())

    def test_an_absence(self):
        self.write("encounter")
        self.play(do("party.attend", "Bo", present=False), reverse(1))
        self.assertNotIn('absent="true"', self.file.read_text())
        self.play(restore(1))
        self.assertIn('absent="true"', self.file.read_text())


class TheStory(StoryTest):
    def test_a_handout_that_was_shown_by_mistake_is_taken_from_the_players(self):
        self.write("d20", rest='<handouts><handout id="map"><name>Vault Map</name><text>Left</text></handout></handouts>')
        self.play(do("display.show", "/handouts/map"), do("display.take-down"))
        self.assertIn("Vault Map", self.seen("--as", "Ann"))
        self.play(reverse(1))
        self.assertNotIn("Vault Map", self.seen("--as", "Ann"))

    def test_what_is_made_private_or_deleted_leaves_the_display(self):
        for request in [reverse(1), edit("/handouts/map", "shared", False), do("list.remove", "/handouts/map")]:
            self.write("d20", rest='<handouts><handout id="map"><name>Vault Map</name></handout></handouts>')
            self.play(do("display.show", "/handouts/map"), request)
            self.assertIn("shows the table already", self.refusal(do("display.take-down")))

    def test_loot_goes_back_to_its_scene(self):
        self.write("d20", rest='<plan><prepared-scene id="vault"><loot><find name="Gem" count="3"/></loot>'
                               '</prepared-scene></plan>')
        self.play(do("loot.give", "/plan/vault/loot/Gem", **{"for": "Ann"}), reverse(1))
        self.assertEqual((self.ann("equipment"), self.stored().find("plan/*/loot/find").get("count")), (None, "3"))

    def test_only_what_is_left_of_a_gift_goes_and_comes_back(self):
        self.write("d20", rest='<plan><prepared-scene id="vault"><loot><find name="Gem" count="20"/></loot>'
                               '</prepared-scene></plan>')
        self.play(do("loot.give", "/plan/vault/loot/Gem"), do("loot.give", "/stash/Gem", count=1, **{"for": "Ann"}),
                  reverse(1))
        self.assertEqual(self.stored().find("plan/*/loot/find").get("count"), "19")
        self.play(restore(1))
        self.assertEqual((self.stored().find("stash/find").get("count"), self.stored().find("plan/*/loot")), ("19", None))

    def test_a_cast_comes_back_in_order_and_without_one_who_never_entered(self):
        self.write("d20")
        self.play(do("scene.prepare", name="Gate", cast="4 guards"), do("scene.prepare", name="Hall"),
                  do("scene.start", "Gate"), do("scene.start", "Hall"))
        self.play(reverse(self.last("enters", "Guard 2")), reverse(self.last("scene")))
        self.assertEqual(self.npcs(), ["Guard 1", "Guard 3", "Guard 4"])

    def test_the_recap_has_a_known_thread_that_closed_until_that_is_reversed(self):
        self.write("d20", rest='<threads><thread id="a" shared="true"><name>Lost boy</name></thread>'
                               '<thread id="b"><name>Traitor</name></thread></threads>')
        self.play(do("evening.start"), edit("/threads/b", "closed", True), edit("/threads/a", "closed", True))
        self.assertIn("A thread is closed: Lost boy", self.recap())
        self.assertNotIn("Traitor", self.recap() + self.seen())
        self.play(reverse(self.last("thread-closed")))
        self.assertEqual([thread.get("closed") for thread in self.stored().find("threads")], [None, "true"])

    def test_a_cast_finds_someone_in_the_roster_after_an_article(self):
        self.write("ecryme", rest='<roster><character npc="true"><name>Lookout</name></character></roster>')
        self.play(do("scene.prepare", name="Gate", cast="a lookout"), do("scene.start", "Gate"))
        self.assertEqual(self.npcs(), ["Lookout"])

    def test_loot_that_went_to_another_is_not_restored(self):
        self.write("d20", rest='<stash><find name="Fork"/></stash>')
        self.play(do("loot.give", "/stash/Fork", **{"for": "Ann"}), reverse(1),
                  do("loot.give", "/stash/Fork", **{"for": "Bo"}))
        self.assertIn("someone else", self.refusal(restore(1)))

    def test_a_scene_goes_with_its_cast_and_leaves_the_display(self):
        for game in GAMES:
            self.write(game)
            self.play(do("scene.prepare", name="Gate", cast="2 guards"), edit("Gate", "aloud", "Rain falls."),
                      do("scene.start", "Gate"), do("display.read-aloud"), reverse(1))
            self.assertEqual(self.npcs(), [])
            self.assertNotRegex(self.seen() + self.recap(), "Rain|Guard")

            # Any entry of the move brings all of it back, and then one guard can go alone.
            self.play(restore(2), reverse(3))
            self.assertEqual((self.npcs(), self.stored().find("evening").get("in-hand") is None), (["Guard 1"], False))

    def test_a_cascade_goes_with_its_hardening_and_its_telling(self):
        self.write("echoes-of-ur", Ann='<status echo="3"/>', Bo='<stats flux="3"/><status echo="4"/>')
        self.play(do("ur.open-cascade", "Ann"), edit("/characters/ann/cascade", "unsent", "Pumps scream"),
                  edit("/characters/ann/cascade", "fallout", "The moon cracks"), do("ur.resolve", "/characters/ann/cascade"))
        self.play(reverse(self.last("unsent")))
        self.assertEqual(len(self.stored().find("fallout")), 1)
        self.play(reverse(self.last("cascade")))
        self.assertEqual([status.get("echo") for status in self.stored().findall("characters/character/status")], ["3", "4"])
        self.assertEqual((self.stored().find("fallout"), self.stored().find("aftermath")), (None, None))

    def test_a_cascade_takes_its_own_fallout_with_it(self):
        self.write("echoes-of-ur", Ann='<status echo="3"/>')
        for fallout in ["The river runs uphill", "The moon cracks"]:
            self.play(do("ur.set-echo", "Ann", value=3), do("ur.open-cascade", "Ann"),
                      edit("/characters/ann/cascade", "fallout", fallout), do("ur.resolve", "/characters/ann/cascade"))
        first = next(number for number, entry in enumerate(self.stored().find("journal"), 1)
                     if entry.get("kind") == "cascade")
        self.play(edit("/fallout/Ann", "notes", "Ask Quill"), reverse(first))
        self.assertEqual([text.text for text in self.stored().findall("fallout/change/text")], ["The moon cracks"])

    def test_a_note_goes_and_comes_back_as_it_was_edited(self):
        self.write("d20")
        self.play(note("Bo sings"))
        self.play(edit("/notes/" + self.stored().find("notes/note").get("id"), "text", "Bo hums"), reverse(1))
        self.assertEqual(self.stored().findall("notes/note"), [])
        self.play(restore(1))
        self.assertEqual(self.stored().findtext("notes/note/text"), "Bo hums")
