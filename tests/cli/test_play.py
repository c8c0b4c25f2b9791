"""“table play” and “actions”, in every game."""

import json
import os
import re
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from shell import EXAMPLE, CliTest

EXAMPLES = sorted(EXAMPLE.parent.glob("*.campaign.xml"))
MANUAL = EXAMPLE.parents[2] / "docs/playing-by-program.md"
FILE = "night.campaign.xml"
LIMIT = 4 * 1024 * 1024


def find_all(node, wanted):
    """Each object, at any depth, that has all the keys and values of wanted; None stands for any value."""
    if isinstance(node, dict) and all(key in node and value in (None, node[key]) for key, value in wanted.items()):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from find_all(child, wanted)


def note(text):
    return {"action": "note.add", "arguments": {"text": text}}


def edit(subject, field, value):
    return {"action": "set", "subject": subject, "arguments": {"field": field}, "value": value}


def whose_turn(reply):
    return [card["name"] for card in reply["view"]["cards"] if card["has_turn"]]


class PlayTest(CliTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / FILE
        self.environment["LC_ALL"] = self.locale

    def each_game(self):
        """Puts each example in place in turn, and yields its party's names."""
        self.assertEqual(len(EXAMPLES), 5)
        for example in EXAMPLES:
            shutil.copyfile(example, self.file)
            yield [name.text for name in self.stored().findall("characters/character/name")]

    def write(self, game, party="Ann Bo", npcs="", rest="", **parts):
        """Each character's id is their name in lower case, and parts has more XML for some."""
        def list_them(names, attributes):
            return "".join(f'<character id="{name.lower()}" {attributes}><name>{name}</name>{parts.get(name, "")}'
                           "</character>" for name in names.split())

        self.file.write_text(f'<campaign game="{game}"><name>Night</name><characters>{list_them(party, "")}</characters>'
                             f"""<npcs>{list_them(npcs, 'npc="true"')}</npcs>{rest}</campaign>""", encoding="utf-8")

    def stored(self):
        return ET.parse(self.file).getroot()

    def command(self, *options):
        return [os.environ["ECHOES_CLI"], "table", FILE, "play", *options]

    def run_play(self, data, *options):
        done = subprocess.run(self.command(*options), cwd=self.folder, env=self.environment, input=data,
                              capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.warnings = done.stderr.decode()
        self.assertNotRegex(done.stdout.decode(), "[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029]")
        return [json.loads(line) for line in done.stdout.decode().splitlines()]

    def play(self, *requests, options=(), ok=True):
        """Returns the reply to each request, after the first line. A request may be bytes."""
        lines = [request if isinstance(request, bytes) else json.dumps(request).encode() for request in requests]
        replies = self.run_play(b"".join(line + b"\n" for line in lines), *options)
        self.assertEqual([reply["ok"] for reply in replies], [True] + [ok] * len(lines),
                         [reply.get("error") for reply in replies])
        return replies

    def sit(self, *options):
        """Returns a function that asks a process which stays until the test ends."""
        process = subprocess.Popen(self.command(*options), cwd=self.folder, env=self.environment, stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE, encoding="utf-8")

        def leave():
            process.communicate(timeout=60)
            self.assertEqual(process.returncode, 0)

        def ask(request, ok=True):
            print(json.dumps(request) if request else "", file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            self.assertEqual(reply["ok"], ok, reply.get("error"))
            return reply

        self.addCleanup(leave)
        process.stdout.readline()
        return ask


class Playing(PlayTest):
    def test_looking_leaves_the_file_untouched(self):
        for party in self.each_game():
            before = self.file.read_bytes(), self.file.stat().st_mtime_ns
            for viewer, options in {"guide": ["--json"], "player": ["--as", party[0]], "display": ["--display"]}.items():
                first, second = self.play(b"", options=options, ok=False)
                self.assertEqual(first["view"], second["view"])
                self.assertEqual(first["view"]["viewer"], viewer)
                self.assertEqual([card["name"] for card in first["view"]["cards"] if not card["npc"]], party)
                self.assertEqual(any(find_all(first, {"request": None})), viewer != "display")

            self.play({"action": "dice.give", "subject": party[1]})
            self.assertEqual((self.file.read_bytes(), self.file.stat().st_mtime_ns), before)

    def test_a_request_from_one_run_works_in_the_next(self):
        for party in self.each_game():
            player = ["--as", party[1].upper()]
            view, = self.play(options=player)
            field = next(find_all(view["view"]["sheet"], {"label": "Notes", "type": "text"}))
            self.play({**field["request"], "value": "Owes Пётр 🎲"}, options=player)
            self.assertEqual(self.stored().findall("characters/character")[1].findtext("notes"), "Owes Пётр 🎲")

            view, = self.play(options=player)
            add = next(find_all(view, {"action": "list.add", "arguments": {"field": "equipment"}}))
            view = self.play(add, options=player)[-1]
            name = list(find_all(view, {"label": "Item"}))[-1]["request"]
            view = self.play({**name, "value": "Rope 1/2 #3"}, options=player)[-1]
            item = next(find_all(view, {"label": "Item", "value": "Rope 1/2 #3"}))["request"]["subject"]
            self.play(edit(item, "count", 7), options=player)
            self.assertEqual(self.stored().find(".//item[@name='Rope 1/2 #3']").get("count"), "7")

    def test_a_seed_rolls_the_same_dice(self):
        rolls = [{"action": "roll", "subject": name} for name in ["Ann", "Bo"] * 3]
        dice = []
        for seed in "7", "7", "8":
            self.write("d20")
            replies = self.play(*rolls, options=["--seed", seed])
            dice.append([result.get("dice") for result in find_all(replies, {"kind": "result"})])
        self.assertEqual(dice[0], dice[1])
        self.assertNotEqual(dice[0], dice[2])

    def test_a_hidden_npc_is_refused_like_nobody(self):
        for party in self.each_game():
            view = self.play({"action": "npc.add", "arguments": {"text": "Lurker"}})[-1]
            lurker = next(find_all(view, {"name": "Lurker", "hidden": True}))["id"]
            guesses = [{"action": "target.pick", "subject": subject} for subject in ["Lurker", lurker, "/npcs/" + lurker]]
            hidden = self.play(*guesses, options=["--as", party[0]], ok=False)
            self.play({"action": "npc.remove", "subject": "Lurker"})
            self.assertEqual(self.play(*guesses, options=["--as", party[0]], ok=False), hidden)

    def test_each_request_is_a_step_to_undo(self):
        self.write("d20")
        self.play(edit("Ann", "notes", "One"), edit("Ann", "notes", "Two"), {"action": "undo"})
        self.assertEqual(self.stored().findtext(".//character/notes"), "One")

    def test_a_character_file_is_given_as_xml(self):
        self.write("d20")
        self.play({"action": "party.seat", "arguments": {"file": '<character game="d20"><name>Cy</name></character>'}})
        self.assertEqual([name.text for name in self.stored().findall("characters/*/name")], ["Ann", "Bo", "Cy"])
        self.play({"action": "party.seat", "arguments": {"file": "<character><name>Di</name></character>"}}, ok=False)

    def test_the_example_in_the_manual(self):
        example, = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
        self.assertEqual(len(example.splitlines()), 10)
        path = f"{Path(os.environ['ECHOES_CLI']).parent}:{os.environ['PATH']}"
        for _ in self.each_game():
            old = len(self.stored().findall("journal/entry[@who]"))
            done = subprocess.run([sys.executable, "-c", example, FILE], cwd=self.folder, capture_output=True,
                                  env={**self.environment, "PATH": path}, encoding="utf-8")
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            rollers = [entry.get("who") for entry in self.stored().findall("journal/entry[@who]")[old:]]
            self.assertTrue(any(name in done.stdout for name in rollers), done.stdout)

    def test_bad_usage(self):
        self.write("d20", npcs="Rat")
        for options, cause in [(["--as", "Rat"], "Rat"), (["--as", "Cy"], "Cy"), (["--as", "Ann", "--display"], "--as"),
                               (["--seed", "x"], "--seed"), (["Ann"], "Usage")]:
            self.assertIn(cause, self.json("table", FILE, "play", *options, status=2)["error"])
        self.cli("table", "missing.xml", "play", status=2)
        self.cli("table", self.character("ann.xml", ""), "play", status=2)

    def test_actions(self):
        for _ in self.each_game():
            game = self.stored().get("game", "echoes-of-ur")
            listed = self.json("actions", "--game", game)["actions"]
            actions = {action["id"]: action for action in listed}
            self.assertEqual(len(actions), len(listed))
            lines = self.cli("actions", "--game", game).stdout.splitlines()
            self.assertEqual([line.split()[0] for line in lines], [*actions])

            self.assert_has(actions["roll"], who="owner", subject="character", arguments=[])
            self.assert_has(actions["turn.next"], who="guide", subject=None, arguments=[])
            self.assert_has(actions["npc.add"], who="guide", arguments=[{"name": "text", "type": "text", "required": True}])
            for name in "npc.reveal", "npc.remove", "npc.keep":
                self.assert_has(actions[name], who="guide", subject="character")
            self.assertEqual(actions["note.add"]["arguments"][0]["name"], "text")


class BadInput(PlayTest):
    def test_each_is_refused_with_its_cause(self):
        good = json.dumps(note("x")).encode()
        causes = [
            (b"", "blank"), (b" \t\r", "blank"), (b"hello", "not a JSON object"), (b"[]", "not a JSON object"),
            (b"null", "not a JSON object"), (b"{", "not JSON"), (b'{"action": "undo', "not JSON"),
            (b'{"a": "\\', "not JSON"),
            (good + good, "not JSON"), (good[:-1] + b",}", "not JSON"), (good.replace(b'"', b"'"), "not JSON"),
            (b'{/* " */' + good[1:], "not JSON"), (good.replace(b'"x"', b'"\x1b"'), "not JSON"),
            (good.replace(b'"x"', b'"\\x"'), "not JSON"), (good.replace(b'"x"', b'"\\u12"'), "not JSON"),
            (good.replace(b'"x"', b'"\xff"'), "UTF-8"), (good + b"\0", "NUL"), (note("a\0b"), "NUL"),
            (note("\ud800"), "surrogate"), (note("\udc00\ud800"), "surrogate"), (note("\ud800é"), "surrogate"),
            (b'{"id":' + b"[" * 100000 + b"]" * 100000 + b"}", "nested"), (b'{"id":[' + b"1," * 100000 + b"1]}", "parts"),
            ({}, "action"), ({"action": 1}, "action"), ({"action": "fly"}, "fly"), ({"action": "語" * 99}, "語"),
            ({**note("x"), "colour": 1}, "colour"), ({**note("x"), "arguments": []}, "arguments"),
            ({**note("x"), "value": 1}, "value"), ({**note("x"), "subject": "Ann"}, "no subject"),
            ({"action": "note.add"}, "text"), (note(1), "string"), (note("x" * 1000001), "longer"),
            ({"action": "roll"}, "subject"), ({"action": "roll", "subject": "Zed"}, "Zed"),
            ({"action": "roll", "subject": ""}, "nobody"), ({"action": "roll", "subject": "Ann", "dice": 3}, "dice"),
            ({"action": "roll", "subject": "Ann", "dice": "21"}, "21"),
            (edit("/characters", "name", "x"), "/characters"), (edit("/name", "name", "x"), "/name"),
            (edit("//", "name", "x"), "//"), (edit("/characters/%00", "name", "x"), "%00"),
            (edit("Ann", "wings", 2), "wings"), (edit("Ann", "equipment", 2), "equipment"), (edit("Ann", "id", "b"), "id"),
            (edit("Ann", "level", "2"), "whole number"), (edit("Ann", "level", 2.5), "whole number"),
            (edit("Ann", "level", 100), "1 to 99"), (edit("Ann", "level", 2**32 + 2), "1 to 99"),
            (edit("Ann", "attack", 2**64 - 1), "digits"), (edit("Ann", "level", True), "whole number"),
            (json.dumps(edit("Ann", "level", 9)).replace("9", "010").encode(), "not JSON"),
            (json.dumps(edit("Ann", "level", 9)).replace("9", "1e999").encode(), "whole number"),
            (edit("Ann", "hiding", 1), "true or false"), (edit("/draft", "action", "fly"), "choose from"),
            ({**edit("Ann", "level", 2), "arguments": {"field": "level", "value": 2}}, "twice"),
        ]
        self.write("d20")
        before = self.file.read_bytes()
        first, *replies = self.play(*(line for line, _ in causes), ok=False)
        for reply, (_, cause) in zip(replies, causes):
            self.assertIn(cause, reply["error"])
            self.assertEqual(reply["view"], first["view"])
        self.assertEqual(self.file.read_bytes(), before)

    def test_what_other_systems_send_is_fine(self):
        self.write("d20")
        lines = [b"\xef\xbb\xbf" + json.dumps(note("a")).encode() + b"\r",
                 json.dumps({**note('\\u0000 "{'), "id": "q"}).encode(),
                 json.dumps(edit("Ann", "level", 2.0)).encode(), json.dumps({**note("🎲"), "id": 10}).encode()]
        replies = self.run_play(b"\n".join(lines))
        self.assertEqual([(reply["ok"], reply.get("id")) for reply in replies[1:]],
                         [(True, None), (True, "q"), (True, None), (True, 10)])
        self.assertEqual([text.text for text in self.stored().findall("notes/note/text")], ["a", '\\u0000 "{', "🎲"])

    def test_a_line_past_the_limit_is_not_kept(self):
        self.write("d20")
        line = json.dumps(note("x")).encode()
        replies = self.run_play(b"\n".join([line.ljust(LIMIT), line.ljust(LIMIT + 1), line.ljust(10 * LIMIT), line]))
        self.assertEqual([reply["ok"] for reply in replies], [True, True, False, False, True])
        self.assertIn("4.0", replies[2]["error"])

    def test_no_control_code_gets_out(self):
        self.write("d20", party="Ann", Ann="<origin>A&#x9b;31m&#x7f;B&#x85;&#10;&#x2028;</origin>")
        first, reply = self.play({"action": "\x1f\x1b[2J\x9b"}, options=["--as", "Ann"], ok=False)
        self.assertIn("\x1f\x1b[2J\x9b", reply["error"])
        self.assertTrue(any(find_all(first, {"value": "A\x9b31m\x7fB\x85\n\u2028"})))


class Company(PlayTest):
    def test_nobody_waits_and_nothing_is_lost(self):
        for party in self.each_game():
            guide, display = self.sit(), self.sit("--display")
            players = {name: self.sit("--as", name) for name in party[:2]}
            add = {"action": "list.add", "arguments": {"field": "equipment"}}
            work = [(guide, note("x"))] + [(ask, {**add, "subject": name}) for name, ask in players.items()]
            notes, items = (len(self.stored().findall(path)) for path in ["notes/note", ".//equipment/item"])

            with ThreadPoolExecutor() as pool:
                list(pool.map(lambda job: [job[0](job[1]) for _ in range(8)], work))
            self.cli("table", FILE, "absent", party[2])

            self.assertEqual(len(self.stored().findall("notes/note")), notes + 8)
            self.assertEqual(len(self.stored().findall(".//equipment/item")), items + 16)
            self.assertTrue(display(None, ok=False)["view"]["cards"][2]["absent"])
            self.assertEqual([path.name for path in self.folder.glob("*.xml")], [FILE])

    def test_a_player_who_is_removed_sees_only_the_display(self):
        self.write("d20")
        ann = self.sit("--as", "Ann")
        self.play({"action": "party.remove", "subject": "Ann"})
        self.assertFalse(any(find_all(ann(edit("Bo", "notes", "x"), ok=False), {"request": None})))

    def test_a_file_that_is_gone_or_half_written_is_left_alone(self):
        self.write("d20")
        guide, whole = self.sit(), self.file.read_text()
        self.file.write_text(whole[:50])
        self.assertIn(FILE, guide(note("a"), ok=False)["error"])
        self.assertEqual(self.file.read_text(), whole[:50])
        self.file.unlink()
        self.assertIn("deleted", guide(note("b"), ok=False)["error"])
        self.file.write_text(whole)
        guide(note("c"))
        self.assertEqual([text.text for text in self.stored().findall("notes/note/text")], ["c"])

    def test_a_failed_save_is_reported_and_taken_back(self):
        self.write("d20")
        plain = self.command
        # Files may not grow past 8 blocks, and a write that would is an error rather than a signal.
        self.command = lambda *options: ["sh", "-c", 'trap "" XFSZ; ulimit -f 8; exec "$@"', "sh", *plain(*options)]
        guide = self.sit()
        before = guide(note("a"))["view"]
        failed = guide(edit("Ann", "name", "x" * 100000), ok=False)
        self.assertIn(FILE, failed["error"])
        self.assertEqual(failed["view"]["cards"], before["cards"])
        guide(note("b"))
        self.assertEqual([text.text for text in self.stored().findall("notes/note/text")], ["a", "b"])
        self.assertEqual(self.stored().findtext("characters/character/name"), "Ann")


class Turns(PlayTest):
    def write_order(self, order, **parts):
        places = "".join(f'<place who="{who}"/>' for who in order.split())
        self.write("d20", npcs="Rat", rest=f'<scene round="1" turn="rat"><order>{places}</order></scene>', **parts)

    def test_removing_whoever_has_the_turn_begins_the_next(self):
        self.write_order("ann rat bo", Bo='<status damage="1" dying="3"/>')
        self.assertEqual(whose_turn(self.play({"action": "npc.remove", "subject": "Rat"})[-1]), ["Bo"])
        self.assertEqual(self.stored().find(".//character[@id='bo']/status").get("dying"), "2")

    def test_removing_the_last_in_the_order_begins_a_round(self):
        self.write_order("ann bo rat")
        self.assertEqual(whose_turn(self.play({"action": "npc.remove", "subject": "Rat"})[-1]), ["Ann"])
        self.assertEqual(self.stored().find("scene").get("round"), "2")

    def test_a_hidden_npc_who_is_last_does_not_show(self):
        self.write_order("ann bo rat", Rat='<status hidden="true"/>')
        for text in self.file.read_text(), self.file.read_text().replace('npc="true"', ""):
            self.file.write_text(text)
            reply, = self.play(options=["--display"])
            self.assertEqual(whose_turn(reply), ["Ann"])
            self.assertTrue(any(find_all(reply, {"label": "Round 2"})))
            self.assertNotIn("Rat", json.dumps(reply))

    def test_an_id_that_is_listed_twice_traps_no_turn(self):
        members = "".join(f'<member who="{who}"/>' for who in ["ann", "bo", "ann", "cy"])
        self.write("echoes-of-ur", "Ann Bo Cy",
                   rest=f'<current-scene kind="bouts" turn="ann"><members>{members}</members></current-scene>')
        replies = self.play({"action": "turn.next"}, {"action": "turn.next"})
        self.assertEqual([whose_turn(reply) for reply in replies], [["Ann"], ["Bo"], ["Cy"]])
        self.assertIn("warning", self.warnings)

    def test_removing_an_npc_makes_no_other_the_target(self):
        self.write("d20", npcs="Rat Bat")
        replies = self.play({"action": "target.pick", "subject": "Rat"}, {"action": "npc.remove", "subject": "Rat"})
        targets = [[option["label"] for option in find_all(reply["view"]["bar"], {"active": True, "request": None})
                    if option["request"]["action"].startswith("target.")] for reply in replies]
        self.assertEqual(targets, [["No Target"], ["Rat"], ["No Target"]])

    def attack(self, game, dice, *settings):
        """The Rat attacks Ann."""
        self.write(game, npcs="Rat", Rat='<stats body="3"/>' * (game == "echoes-of-ur"))
        if game == "echoes-of-ur":
            self.play({"action": "ur.start-bouts", "arguments": {"order": "body-first"}})
        self.play({"action": "dice.give", "subject": "Rat"}, {"action": "target.pick", "subject": "Ann"}, *settings,
                  {"action": "roll", "subject": "Rat", "dice": dice})

    def test_a_roll_that_fails_is_good_news_for_whom_it_was_against(self):
        for game, dice in [("echoes-of-ur", "2/9"), ("d20", "2 19")]:
            self.attack(game, dice)
            ann, bo = (next(find_all(self.play(options=["--as", name])[0]["view"]["result"], {"kind": "label"}))
                       for name in ("Ann", "Bo"))
            self.assertEqual((ann["label"], ann["tone"], bo["tone"]), ("Rat: " + bo["label"], "good", "bad"))

    def test_a_card_that_waits_stays_above_a_later_roll(self):
        for game, dice, later in [("echoes-of-ur", "9/2", "2"), ("d20", "19 2", "2 19")]:
            self.attack(game, dice)
            result = self.play({"action": "roll", "subject": "Bo", "dice": later})[-1]["view"]["result"]
            self.assertEqual([card["label"][:2] for card in find_all(result, {"kind": "result"})], ["Ra", "Bo"])

    def test_a_player_stops_aiming_at_a_foe_who_falls_but_can_pick_them_again(self):
        for game, fall in [("encounter", "defeated"), ("ecryme", "out"), ("monad-echo", "out")]:
            self.write(game, npcs="Rat")
            ask = self.sit("--as", "Ann")
            if game != "monad-echo":
                ask(next(find_all(ask({"action": "draft.reset"})["view"]["bar"],
                                  {"label": "Attack" if game == "encounter" else "Opposed"}))["request"])
            self.assertIn("Target: Rat", json.dumps(ask({"action": "target.pick", "subject": "Rat"})["view"]["bar"]))
            self.play(edit("Rat", fall, True))
            self.assertNotIn("Target: Rat", json.dumps(ask(edit("Ann", "notes", "Won"))["view"]["bar"]))
            self.assertIn("Target: Rat", json.dumps(ask({"action": "target.pick", "subject": "Rat"})["view"]["bar"]))

    def test_picking_the_attribute_that_is_picked_leaves_it_so(self):
        self.write("monad-echo")
        ask = self.sit("--as", "Ann")
        view = ask({"action": "draft.reset"})["view"]
        for active in False, True, True:
            chip = next(chip for chip in find_all(view["bar"], {"kind": "option"}) if chip["label"].startswith("Reaction"))
            self.assertEqual(chip["active"], active)
            view = ask(chip["request"])["view"]

    def test_the_display_says_who_is_to_react(self):
        self.attack("echoes-of-ur", "8", edit("/draft", "asks", True))
        cards = self.play(options=["--display"])[0]["view"]["cards"]
        self.assertEqual([card["name"] for card in cards if "Is to react" in json.dumps(card)], ["Ann"])

    def test_dice_may_have_stray_spaces(self):
        for dice in "973", "973 ", " 9 7 3":
            self.write("echoes-of-ur")
            view = self.play({"action": "roll", "subject": "Ann", "dice": dice})[-1]["view"]
            result, = find_all(view["result"], {"kind": "result"})
            self.assertEqual([die["face"] for die in result["dice"]], [9, 7, 3])
