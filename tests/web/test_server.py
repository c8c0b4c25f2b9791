"""The server's routes, its secrets and its limits, over loopback."""

import base64
import contextlib
import json
import os
import re
import resource
import socket
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from pictures import png
from serving import PATIENCE, Client, Feed, ServerTest, controls, find, wait_for

PICTURE = base64.b64encode(png([[b"\xff\0\0\xff"] * 4] * 4)).decode()

TABLE = f"""<campaign><name>Night</name><rules budget="4"/><characters>
<character id="kesh"><name>Kesh</name><stats flux="1"/><notes>OWN</notes><portrait>{PICTURE}</portrait>
  <cascade total="3"><unsent>SECRET</unsent></cascade></character>
<character id="wren"><name>Wren</name><notes>SECRET</notes></character>
</characters><npcs>
<character id="spy" npc="true"><name>SECRET</name><status hidden="true"/><portrait>{PICTURE}</portrait></character>
</npcs><notes><note secret="true"><text>SECRET</text></note></notes>
<handouts><handout id="map"><name>SECRET</name><picture>{PICTURE}</picture></handout></handouts></campaign>"""

ROLL = {"action": "roll", "subject": "Kesh", "dice": "7"}
PAGES = ["", *(f"?page={page}" for page in ["play", "sheet", "table", "notes", *(f"step-{n}" for n in range(7))])]


def set_field(subject, field, value):
    return {"action": "set", "subject": subject, "arguments": {"field": field}, "value": value}


def count_rolls(server):
    return len(server.read().findall("journal/entry[@kind='roll']"))


class Base(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve(TABLE)
        self.kesh = Client(self.server, self.server.links["seats"]["Kesh"])

    def join(self):
        return Client(self.server, self.server.links["url"])

    def restart(self):
        self.assertEqual(self.server.stop(), 0)
        self.server = self.serve(port=self.server.port)


class Doors(Base):
    def test_a_link_sets_a_cookie_that_no_script_or_file_has(self):
        self.assertEqual((self.kesh.welcome.status, self.kesh.welcome.getheader("Location")), (303, "/"))
        token = re.fullmatch(r"[^=]+=([0-9a-f]{32});.*HttpOnly; SameSite=Lax", self.kesh.welcome.getheader("Set-Cookie"))[1]
        self.assertTrue(self.kesh.do(ROLL)["ok"])
        self.assertEqual(self.server.stop(), 0)

        (seats,) = [path for path in self.home.rglob("*") if path.is_file() and token.encode() in path.read_bytes()]
        self.assertEqual((seats.relative_to(self.home).parts[0], seats.stat().st_mode & 0o777), ("state", 0o600))

    def test_a_stranger_gets_the_page_and_nothing_else(self):
        for stranger in [Client(self.server), Client(self.server, Cookie=self.kesh.headers["Cookie"][:-1] + "x")]:
            for path in ["/events", "/picture/kesh", "/figure/gauge", "/character.xml", "/sheet.pdf", "/recap/1"]:
                self.assertEqual(stranger.fetch(path).status, 401, path)
            self.assertEqual(stranger.fetch("/do", json.dumps(ROLL)).status, 401)
            self.assertEqual(stranger.fetch("/join/" + "0" * 32).status, 403)

        page = Client(self.server).fetch("/")
        self.assertEqual(page.status, 200)
        self.assertIn("default-src 'none'; script-src 'self'; style-src 'self'", page.getheader("Content-Security-Policy"))

    def test_another_host_or_origin_is_refused(self):
        own = f"127.0.0.1:{self.server.port}"
        for headers in [{"Host": f"other.test:{self.server.port}"}, {"Host": "127.0.0.1:1"}, {"Origin": "null"},
                        {"Origin": "http://other.test"}, {"Origin": f"http://{own}.other.test"}]:
            self.assertEqual(self.kesh.fetch("/do", json.dumps(ROLL), **headers).status, 403, headers)
            self.assertEqual(self.kesh.fetch("/", **headers).status, 403, headers)
        self.assertEqual(self.kesh.fetch("/do", json.dumps(ROLL), **{"Content-Type": "text/plain"}).status, 415)
        self.assertEqual(self.kesh.fetch("/do", json.dumps(ROLL), Origin=f"http://{own}").status, 200)
        self.assertEqual((self.server.stop(), count_rolls(self.server)), (0, 1))

    def test_no_route_reads_a_file(self):
        (self.home / "a.html").write_text("a")
        for path in [f"/{self.home}/a.html", f"/../../..{self.home}/a.html", "/%2e%2e/a.html", f"/picture/{self.file}"]:
            self.assertEqual(self.kesh.fetch(path).status, 404, path)

    def test_the_code_of_a_tv_has_few_tries(self):
        def attempt(code):
            return Client(self.server).fetch("/code", code, **{"Content-Type": "text/plain"})

        tv = Client(self.server, Cookie=attempt(self.server.links["code"]).getheader("Set-Cookie").split(";")[0])
        self.assertEqual(Feed(tv).view["viewer"], "display")
        self.assertFalse(tv.do(ROLL)["ok"])
        self.assertEqual([attempt("wrong").status for _ in range(5)], [403] * 4 + [429])
        self.assertEqual(attempt(self.server.links["code"]).status, 429)

    def test_a_port_that_is_taken_and_a_bad_address_are_named(self):
        for options, words in [(["--port", str(self.server.port)], "in use"), (["--address", "here"], "“here”")]:
            run = subprocess.run([os.environ["ECHOES_CLI"], "serve", self.file, *options], env=self.server.environment,
                                 capture_output=True, encoding="utf-8", timeout=PATIENCE)
            self.assertEqual(run.returncode, 2)
            self.assertIn(words, run.stderr)


class Seats(Base):
    def test_a_newcomer_waits_for_the_guide_and_the_seat_moves(self):
        newcomer = self.join()
        feed, old = Feed(newcomer), Feed(self.kesh)
        self.assertTrue(newcomer.do(action="seat.ask", subject="kesh")["ok"])
        self.assertFalse(newcomer.do(ROLL)["ok"])
        self.assertEqual(self.server.hear()["details"], "The seat would move here from device 1.")
        self.server.tell("refuse 2")
        feed.until(lambda view: "did not approve" in json.dumps(view))

        newcomer.do(action="seat.ask", subject="Kesh")
        self.server.approve()
        feed.until(lambda view: view.get("viewer") == "player")
        find(old.until(lambda view: view["about"]["role"] == "lobby"), "Your seat has moved to another device.")
        self.assertEqual([newcomer.do(ROLL)["ok"], self.kesh.do(ROLL)["ok"]], [True, False])

    def test_a_player_is_told_that_their_character_has_left_and_keeps_the_seat(self):
        feed = Feed(self.kesh)
        self.server.guide({"action": "party.retire", "subject": "Kesh"})
        self.assertIn("taken your character", json.dumps(feed.until(lambda view: view["about"]["role"] == "lobby")))
        self.server.guide({"action": "journal.strike", "arguments": {"entry": 1, "reverse": True}})
        self.assertNotIn("taken your character", json.dumps(feed.until(lambda view: view["about"]["role"] == "player")))

    def test_removing_pausing_and_renewing(self):
        self.server.tell("pause")
        self.assertEqual(self.kesh.do(ROLL)["error"], "The Guide has paused the players’ rolls")
        self.assertFalse(find(Feed(self.kesh).view["bar"], "Roll 1 Die")["enabled"])
        self.assertTrue(self.kesh.do(set_field("Kesh", "notes", "Bored"))["ok"])
        self.server.tell("resume")

        waiting, old = self.join(), self.server.links
        self.assertNotEqual(self.server.tell("renew")["url"], old["url"])
        for link in [old["url"], old["display"], old["seats"]["Wren"]]:
            self.assertEqual(Client(self.server).fetch(link[link.index("/join"):]).status, 403)
        self.assertEqual(waiting.fetch("/events").status, 401)
        self.assertTrue(self.kesh.do(ROLL)["ok"])

        feed = Feed(self.kesh)
        self.server.tell("remove 1")
        self.assertIsNone(feed.next())
        self.assertEqual(self.kesh.fetch("/events").status, 401)

    def test_seats_links_replies_and_a_character_under_way_outlast_a_restart(self):
        builder, links = self.join(), self.server.links
        builder.do(action="seat.build")
        name = find(Feed(builder).view["sheet"], "Name")["request"]
        builder.do(name, value="Ada")
        reply = self.kesh.do(ROLL, id="once")
        self.restart()

        self.assertEqual([self.server.links[key] for key in ["url", "seats"]], [links["url"], links["seats"]])
        self.assertEqual(self.kesh.do(ROLL, id="once"), reply)
        self.assertEqual(Feed(builder).view["cards"][0]["name"], "Ada")
        self.assertEqual((self.server.stop(), count_rolls(self.server)), (0, 1))

    def test_a_character_is_built_under_the_house_rules_and_seated_only_when_approved(self):
        builder = self.join()
        builder.do(action="seat.build")
        feed = Feed(builder, "?page=step-2")
        find(feed.view, "4 of 4 points left")
        self.server.guide(set_field("/rules", "budget", 6))
        feed.until(lambda view: "6 of 6 points left" in json.dumps(view))

        self.assertEqual(builder.do(action="seat.offer")["error"], "Give your character a name first")
        own = Feed(builder).view["cards"][0]["id"]
        for request in [set_field(own, "name", "Ada"), set_field(own, "body", 3), {"action": "seat.offer"}]:
            self.assertTrue(builder.do(request)["ok"])
        self.assertIn("7", self.server.hear()["details"].splitlines()[0])  # what Body 3 costs

        builder.do(set_field(own, "body", 2))  # a change takes the offer back
        self.assertFalse(self.server.tell("approve 2")["ok"])
        builder.do(action="seat.offer")
        self.assertTrue(self.server.approve()["ok"])
        builder.do(set_field(own, "mind", 1))
        self.assertEqual(self.server.stop(), 0)

        self.assertEqual(self.server.read().find("characters")[2].find("stats").get("body"), "2")
        self.assertEqual([(entry.get("kind"), entry.get("who")) for entry in self.server.read().find("journal")][-2:],
                         [("seated", "Ada"), ("set", "Ada")])

    def test_what_the_table_changes_while_a_file_waits_stays_even_over_a_restart(self):
        file = self.kesh.fetch("/character.xml").body.replace(b"OWN", b"At home")
        self.kesh.fetch("/bring", file, **{"Content-Type": "application/xml"})
        self.assertTrue(self.kesh.do(set_field("Kesh", "history", "Born at the table"))["ok"])
        self.restart()
        self.server.tell("approve 1")
        self.assertEqual(self.server.stop(), 0)
        kesh = self.server.read().find("characters/character")
        self.assertEqual((kesh.findtext("notes"), kesh.findtext("history")), ("At home", "Born at the table"))

    def test_the_guide_reads_a_newcomers_history(self):
        self.join().fetch("/bring", "<character><name>Ilo</name><history>Fell up.</history></character>",
                          **{"Content-Type": "application/xml"})
        self.assertIn("History\nFell up.", self.server.hear()["details"])

    def test_the_guide_is_told_of_a_switch_that_lifts_a_builds_limits(self):
        self.assertEqual(self.server.stop(), 0)
        self.server = self.serve('<campaign game="ecryme"/>')
        self.join().fetch("/bring", '<character game="ecryme" experienced="true"><name>Ilo</name></character>',
                          **{"Content-Type": "application/xml"})
        self.assertIn("Past Creation", self.server.hear()["details"])

    def test_a_file_goes_home_and_comes_back(self):
        def bring(client, text):
            return json.loads(client.fetch("/bring", text, **{"Content-Type": "application/xml"}).body)

        file = self.kesh.fetch("/character.xml")
        self.assertIn("Kesh.character.xml", file.getheader("Content-Disposition"))
        self.assertEqual(ElementTree.fromstring(file.body).findtext("notes"), "OWN")
        sheet = subprocess.run(["pdftotext", "-", "-"], input=self.kesh.fetch("/sheet.pdf").body, capture_output=True).stdout
        self.assertIn(b"Kesh", sheet)

        self.assertRegex(bring(self.kesh, "<character><name>Cut")["error"], r"^That file cannot be read: .* \(line 1\)$")
        self.assertEqual(bring(self.kesh, '<character game="ecryme"><name>Léa</name></character>'.encode())["error"],
                         "Léa is a character for Ecryme, and this table plays Echoes of Ur")
        self.assertTrue(bring(self.kesh, file.body.replace(b"OWN", b"At home"))["ok"])
        self.server.approve()
        self.assertTrue(bring(self.join(), "<character npc='true'><name>Ilo</name></character>")["ok"])
        self.server.approve()
        self.assertEqual(self.server.stop(), 0)

        self.assertEqual([(one.findtext("name"), one.findtext("notes"), one.get("npc"))
                          for one in self.server.read().find("characters")],
                         [("Kesh", "At home", None), ("Wren", "SECRET", None), ("Ilo", None, None)])


class Play(Base):
    def test_one_id_is_one_roll(self):
        replies = [self.kesh.do(ROLL, id="tap") for _ in range(3)]
        self.assertEqual(replies, [{"id": "tap", "ok": True, "rolled": True}] * 3)
        self.assertTrue(Client(self.server, self.server.links["seats"]["Wren"]).do(ROLL, id="tap", subject="Wren")["ok"])
        self.assertEqual((self.server.stop(), count_rolls(self.server)), (0, 2))

    def test_a_concept_replaces_a_build_only_before_play(self):
        self.server.guide({"action": "party.build"})
        newcomer = Client(self.server, wait_for(lambda: self.server.tell("links")["seats"].get("Unnamed"), "the seat"))
        own = Feed(newcomer).view["cards"][2]["id"]
        concept = {"action": "ur.concept", "subject": own, "arguments": {"concept": "talker"}}
        self.assertTrue(newcomer.do(concept)["ok"])
        self.kesh.do(ROLL)
        self.assertIn("only the Guide", newcomer.do(concept)["error"])
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.server.read().find("journal/entry[@kind='rebuilt']").get("what"),
                         "Body 1, Mind 1, Will 3, Flux 1, Cute, Spittin' Game, High Profile")

    def test_an_earned_level_calls_its_player_but_not_in_a_fight(self):
        wren = Client(self.server, self.server.links["seats"]["Wren"])
        feed = Feed(wren, "?page=play")
        self.server.guide({"action": "ur.resolve", "subject": "/characters/kesh/cascade"},
                          {"action": "ur.dismiss", "subject": "/aftermath"},
                          {"action": "ur.set-xp", "subject": "Wren", "value": 2})  # level 2 is at 2 × 1²
        feed.until(lambda view: view["call"]["text"] == "Level Up Wren")

        self.server.guide(set_field("Kesh", "body", 1), {"action": "ur.start-bouts", "arguments": {"order": "body-first"}})
        self.assertEqual(feed.until(lambda view: view["about"]["turn"] == "Kesh")["call"]["text"], "")

    def test_monad_echo_calls_whoever_must_defend_and_not_whoever_has_dealt_a_wound(self):
        self.assertEqual(self.server.stop(), 0)
        self.server = self.serve("""<campaign game="monad-echo"><characters>
            <character id="rook"><name>Rook</name></character>
            <character id="vey"><name>Vey</name><result outcome="standard" wounds="1" target="wolf"/></character>
            </characters>
            <npcs><character id="wolf" npc="true"><name>Wolf</name></character></npcs></campaign>""")
        seats = self.server.links["seats"]
        rook, vey = (Feed(Client(self.server, seats[name]), "?page=play") for name in ("Rook", "Vey"))
        self.assertIn("The Guide deals the Wound to Wolf.", json.dumps(vey.view["result"]))
        self.assertEqual((rook.view["call"]["text"], vey.view["call"]["text"]), ("", ""))
        self.server.guide({"action": "monad.attack", "subject": "Wolf", "arguments": {"for": "Rook"}})
        rook.until(lambda view: view["call"]["text"] == "Something waits for you, Rook")

    def sit_to_a_fight(self, game, rat="", ann=""):
        self.assertEqual(self.server.stop(), 0)
        self.server = self.serve(f"""<campaign game="{game}">
            <characters><character id="ann"><name>Ann</name>{ann}</character></characters>
            <npcs><character id="rat" npc="true"><name>Rat</name>{rat}</character></npcs></campaign>""")
        phone = Client(self.server, self.server.links["seats"]["Ann"])
        return phone, Feed(phone, "?page=play")

    def test_an_attack_is_answered_from_a_clean_draft_and_the_prepared_roll_comes_back(self):
        bout = [{"action": "ur.start-bouts", "arguments": {"order": "body-first"}},
                {"action": "target.pick", "subject": "Ann"}, set_field("/draft", "asks", True),
                {"action": "roll", "subject": "Rat", "dice": "2"}]
        blow = [{"action": "monad.attack", "subject": "Rat", "arguments": {"for": "Ann"}}]
        for game, rat, attack in [("echoes-of-ur", '<stats body="3"/>', bout), ("monad-echo", "", blow)]:
            ann, feed = self.sit_to_a_fight(game, rat)
            dice = find(feed.view["bar"], "Dice")
            ann.do(dice["request"], value=dice["value"] + 2)
            feed.until(lambda view: find(view["bar"], "Dice")["value"] == dice["value"] + 2)

            self.server.guide(*attack)
            feed.until(lambda view: view["call"]["waits"])
            self.assertEqual(find(feed.view["bar"], "Dice")["value"], dice["value"])
            self.assertTrue(ann.do(action="roll", subject="Ann")["ok"])
            feed.until(lambda view: find(view["bar"], "Dice")["value"] == dice["value"] + 2)

    def test_hit_the_deck_is_set_up_counts_once_it_is_rolled_and_gives_the_prepared_roll_back(self):
        ann, feed = self.sit_to_a_fight("encounter", ann='<health full="20"/>')
        ann.do(set_field("/draft", "action", "boost"))
        self.server.guide({"action": "dice.give", "subject": "Rat"}, set_field("/draft", "action", "attack"),
                          {"action": "target.pick", "subject": "Ann"}, {"action": "roll", "subject": "Rat", "dice": "4"})
        feed.until(lambda view: "Hit the Deck: d4" in json.dumps(view["bar"]))
        self.assertTrue(ann.do(action="roll", subject="Ann", dice="3 3 3")["ok"])

        deal = wait_for(lambda: [c for c in controls(self.server.guide()) if c["label"] == "Deal 1 Damage"], "4 less 3")
        self.server.guide(deal[0]["request"], {"action": "encounter.waive", "subject": "Ann"})
        feed.until(lambda view: "Ann: Boost" in json.dumps(view["bar"]))
        self.assertEqual(self.server.read().find("characters/character/status").get("damage"), "1")

    def test_a_hero_who_has_hit_the_deck_in_this_round_keeps_their_prepared_roll(self):
        ann, feed = self.sit_to_a_fight("encounter", ann='<health full="20"/><status has-ducked="true"/>')
        ann.do(set_field("/draft", "action", "boost"))
        self.server.guide({"action": "dice.give", "subject": "Rat"}, set_field("/draft", "action", "attack"),
                          {"action": "target.pick", "subject": "Ann"}, {"action": "roll", "subject": "Rat", "dice": "4"})
        feed.until(lambda view: "Target: Ann" in json.dumps(view["result"]))
        self.assertIn("Ann: Boost", json.dumps(feed.view["bar"]))

    def test_a_limit_break_that_could_be_given_calls_nobody(self):
        ann, feed = self.sit_to_a_fight("encounter", ann='<status limit-breaks="1"/>')
        ann.do(set_field("/draft", "action", "attack"))
        ann.do(action="target.pick", subject="Rat")
        ann.do(action="roll", subject="Ann", dice="1 2 3")
        feed.until(lambda view: "Limit Break of Ann" in json.dumps(view["result"]) and not view["call"]["waits"])

    def test_an_ecryme_phone_is_set_up_to_answer_whoever_it_can_see(self):
        for prepared, mode, hidden, answer in [("test", "confront", False, "Confront"),
                                               ("test", "opposed", False, "Opposed"),
                                               ("confront", "confront", False, "Confront"),
                                               ("test", "confront", True, "Test")]:
            ann, feed = self.sit_to_a_fight("ecryme", '<status hidden="true"/>' * hidden)
            ann.do(action="ecryme.pick-mode", subject="Ann", arguments={"mode": prepared})
            self.server.guide({"action": "ecryme.pick-mode", "subject": "Rat", "arguments": {"mode": mode}},
                              {"action": "ecryme.pick-skill", "subject": "Rat", "arguments": {"skill": "brawling"}},
                              {"action": "target.pick", "subject": "Ann"}, {"action": "roll", "subject": "Rat"},
                              set_field("/characters/ann", "name", "Anna"))
            feed.until(lambda view: view["own"]["name"] == "Anna" and find(view["bar"], answer)["active"])
            self.assertEqual("Target: Rat" in json.dumps(feed.view["bar"]), not hidden)

    def test_monad_echo_calls_those_who_may_act_and_keeps_an_attack_apart_from_a_wound(self):
        ann, feed = self.sit_to_a_fight("monad-echo", ann='<result outcome="standard" wounds="1" target="rat"/>')
        self.server.guide({"action": "monad.exchange"})
        feed.until(lambda view: view["call"]["text"] == "You may act, Ann")
        self.server.guide({"action": "monad.attack", "subject": "Rat", "arguments": {"for": "Ann"}})
        feed.until(lambda view: "Must defend" in json.dumps(view["result"]))
        self.assertEqual([("Spare Rat" in card, "Must defend" in card) for card in map(json.dumps, feed.view["result"])],
                         [(True, False), (False, True)])

    def test_damage_that_the_guide_must_deal_does_not_call_its_player(self):
        ann, feed = self.sit_to_a_fight("d20", ann='<scores attack="3"/>')
        ann.do(action="target.pick", subject="Rat")
        self.assertTrue(ann.do(action="roll", subject="Ann", dice="19")["ok"])  # 22 beats any d20
        feed.until(lambda view: view["call"]["waits"])
        self.assertTrue(ann.do(action="d20.roll-damage", subject="Ann")["ok"])
        feed.until(lambda view: "The Guide deals it" in json.dumps(view["result"]) and not view["call"]["waits"])
        self.assertNotIn("Discard", json.dumps(feed.view))

    def test_a_tap_on_what_has_changed_is_refused(self):
        feed = Feed(self.kesh, "?page=play")
        seen = {"page": "play", "part": "bar", "label": "Roll 1 Die", "stamp": feed.stamps["bar"]}
        self.server.guide({"action": "ur.set-echo", "subject": "Kesh", "value": 2})  # now it could Cascade
        feed.until(lambda view: feed.stamps["bar"] != seen["stamp"])
        self.assertEqual(self.kesh.do(ROLL, seen=seen)["error"], "That has changed since you saw it. Look again.")
        self.assertTrue(self.kesh.do(ROLL, seen={**seen, "stamp": feed.stamps["bar"]})["ok"])

        more = find(Feed(self.kesh, "?page=step-2").view, "Raise Body")["request"]
        seen = {"page": "step-2", "part": "step-2", "label": "+"}
        self.assertEqual([self.kesh.do(more, seen=seen)["ok"] for _ in range(2)], [True, False])

    def test_no_secret_is_sent_and_a_secret_change_sends_nothing(self):
        builder = self.join()
        builder.do(action="seat.build")
        clients = [self.kesh, builder, self.join(), Client(self.server, self.server.links["display"])]
        feeds = [Feed(client, page) for client in clients for page in PAGES]

        self.server.guide({"action": "note.add", "arguments": {"text": "SECRET too"}}, set_field("spy", "notes", "SECRET"),
                          {"action": "npc.add", "arguments": {"text": "2 SECRET guards"}},
                          {"action": "roll", "subject": "spy", "dice": "9"})
        # Wren's own phone shows that the server has taken all of that in.
        wren = Feed(Client(self.server, self.server.links["seats"]["Wren"]))
        self.server.guide(set_field("wren", "notes", "SECRET again"))
        wren.until(lambda view: "SECRET again" in json.dumps(view))
        self.server.guide(set_field("/", "name", "Day"))

        for feed in feeds:
            while "Day" not in json.dumps(event := feed.next()):
                self.assertIn('"Taken"', json.dumps(event))  # that Wren has a player is all the news before it
            self.assertNotIn("SECRET", feed.raw)
        for client in clients:
            self.assertEqual([client.fetch(f"/picture/{name}").status for name in ["spy", "map"]], [404, 404])
            self.assertNotIn(b"SECRET", client.fetch("/character.xml").body)
        self.assertEqual(self.kesh.do(ROLL, subject="spy")["error"].replace("spy", "nobody"),
                         self.kesh.do(ROLL, subject="nobody")["error"])

    def test_a_handout_is_there_once_it_is_shown(self):
        feed = Feed(self.kesh, "?page=notes")
        self.server.guide({"action": "display.show", "subject": "map"})
        feed.until(lambda view: any(control["kind"] == "picture" for control in controls(view)))
        self.assertEqual(self.kesh.fetch("/picture/map").body, base64.b64decode(PICTURE))
        self.assertEqual(self.join().fetch("/picture/map").status, 404)

    def test_each_browser_has_its_own_language(self):
        for accepted, roll, refusal in [("fr-CH, en;q=0.5", "Lancer 1 dé", "action"),
                                        ("ja, de", "1 Würfel werfen", "Aktion"),
                                        ("ja", "Roll 1 Die", "There is no action")]:
            self.kesh.headers["Accept-Language"] = accepted
            find(Feed(self.kesh, "?page=play").view, roll)
            self.assertIn(refusal, self.kesh.do(action="fly")["error"])

    def test_each_browser_has_the_books_qualities_in_its_language(self):
        self.assertEqual(self.server.stop(), 0)
        self.server = self.serve(TABLE.replace("<notes>OWN</notes>", '<qualities><quality id="tough"/></qualities>'))
        kesh = Client(self.server, self.server.links["seats"]["Kesh"])
        for accepted, name in [("fr", "Coriace"), ("de", "Zäh"), ("en", "Tough")]:
            kesh.headers["Accept-Language"] = accepted
            find(Feed(kesh, "?page=play").view, f"{name} +1")
            sheet = subprocess.run(["pdftotext", "-", "-"], input=kesh.fetch("/sheet.pdf").body, capture_output=True).stdout
            self.assertIn(name, sheet.decode())

        # What is stored is the Guide's to read.
        kesh.headers["Accept-Language"] = "fr"
        self.assertTrue(kesh.do(find(Feed(kesh, "?page=play").view, "Coriace +1")["request"])["ok"])
        self.assertTrue(kesh.do(ROLL, dice="9 9")["ok"])
        self.assertEqual(self.server.stop(), 0)
        self.assertIn("Tough", self.server.read().find("journal/entry[@kind='roll']").get("reasons"))

    def test_what_a_roll_is_for_is_stored_in_the_guides_language(self):
        self.assertEqual(self.server.stop(), 0)
        self.server = self.serve(TABLE.replace("<notes>OWN</notes>", '<qualities><quality id="super-genius"/></qualities>'))
        kesh = Client(self.server, self.server.links["seats"]["Kesh"])
        kesh.headers["Accept-Language"] = "fr"
        button = next(control for control in controls(Feed(kesh, "?page=sheet").view)
                      if '"Savoir"' in json.dumps(control.get("request")))
        self.assertTrue(kesh.do(button["request"], seen={"page": "sheet", "part": "strengths", "label": "Lancer"})["ok"])
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.server.read().find("journal/entry[@purpose]").get("purpose"), "Knowledge")

    def test_tenths_have_the_browsers_decimal_point(self):
        self.assertEqual(self.server.stop(), 0)
        server = self.serve("the-night-freight")
        juno = Client(server, server.links["seats"]["Juno Vale"])
        for accepted, words in [("fr", "Potentiel 3,2"), ("en", "Potential 3.2")]:
            juno.headers["Accept-Language"] = accepted
            find(Feed(juno, "?page=play").view, words)

    def test_the_first_load_is_small(self):
        page = self.kesh.fetch("/").body
        files = [*re.findall(r'(?:src|href)="([^"]+)"', page.decode()), "/words", "/figure/gauge?marked=5&count=7"]
        replies = [self.kesh.fetch(path) for path in files]
        self.assertEqual({reply.status for reply in replies}, {200})
        self.assertLess(len(page + b"".join(r.body for r in replies)) + len(Feed(self.kesh, "?page=play").raw), 100_000)


class Limits(Base):
    def connect(self, text=""):
        connection = socket.create_connection(("127.0.0.1", self.server.port), PATIENCE)
        self.addCleanup(connection.close)
        with contextlib.suppress(ConnectionError):
            connection.sendall(text.encode())
        return connection

    def head(self, line, *headers):
        return "\r\n".join([f"{line} HTTP/1.1", f"Host: 127.0.0.1:{self.server.port}",
                            "Content-Type: application/json", f"Cookie: {self.kesh.headers['Cookie']}", *headers, "", ""])

    def count_descriptors(self):
        return len(list(Path(f"/proc/{self.server.process.pid}/fd").iterdir()))

    def test_a_body_past_the_limit_and_a_bad_one(self):
        self.assertIn(b" 413 ", self.connect(self.head("POST /do", f"Content-Length: {2 ** 20 + 1}")).recv(100))
        self.assertEqual(self.kesh.fetch("/do", iter([b" " * 2 ** 19] * 3)).status, 413)
        self.assertEqual(self.kesh.fetch("/do", json.dumps(ROLL).ljust(2 ** 20)).status, 200)
        for body in ["", "[", "{" * 9999, b"\xff", json.dumps({**ROLL, "id": "x" * 200})]:
            reply = self.kesh.fetch("/do", body)
            self.assertEqual((reply.status, json.loads(reply.body)["ok"]), (400, False))

    def test_a_flood_of_one_device_leaves_the_others_alone(self):
        self.assertEqual([self.kesh.fetch("/character.xml").status for _ in range(40)][::39], [200, 429])
        self.assertEqual(Client(self.server, self.server.links["seats"]["Wren"]).fetch("/character.xml").status, 200)

    def test_characters_under_way_are_bounded(self):
        builders = [self.join() for _ in range(25)]
        self.assertEqual([builder.do(action="seat.build")["ok"] for builder in builders], [True] * 24 + [False])
        own = Feed(builders[0]).view["cards"][0]["id"]
        replies = [builders[0].do(set_field(own, "notes", str(number) * 900_000)) for number in range(10)]
        self.assertEqual([reply["ok"] for reply in replies], [True] * 9 + [False])

    def test_no_figure_is_large(self):
        for figure in ["gauge?marked=99999&count=1", "gauge?count=99999", "dial?count=99999&label=" + "W" * 9999]:
            self.assertLess(len(self.kesh.fetch(f"/figure/{figure}").body), 200_000)

    def test_the_oldest_stream_makes_way(self):
        feeds = [Feed(self.kesh, "?page=play") for _ in range(17)]
        self.assertIsNone(feeds[0].next())
        self.kesh.do(ROLL)
        self.assertTrue(all(feed.next() for feed in feeds[1:]))

    def test_a_client_that_never_reads_is_owed_only_the_present(self):
        deaf = socket.socket()
        self.addCleanup(deaf.close)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", self.server.port))
        deaf.sendall(self.head("GET /events?page=notes").encode())

        count, size = 60, 500_000
        for number in range(count):
            self.assertTrue(self.kesh.do(set_field("Kesh", "notes", f"<{number}>" + "x" * size))["ok"])

        heard = b""
        deaf.settimeout(PATIENCE)
        with contextlib.suppress(ConnectionError):  # on a slow machine it is closed for its silence first
            while f"<{count - 1}>".encode() not in heard[-1_000_000:] and (more := deaf.recv(1 << 20)):
                heard += more
        self.assertLess(len(heard), count * size / 2)

    def test_three_thousand_connections_and_half_requests_leave_nothing_behind(self):
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
        player = Feed(self.kesh, "?page=play")
        before = self.count_descriptors()
        halves = ["", "GET / HT", self.head("POST /do", "Content-Length: 99") + "{"]
        crowd = [self.connect(halves[number % 3]) for number in range(3000)]

        self.assertLess(self.count_descriptors(), before + 170)
        self.server.guide(set_field("/", "name", "Day"))
        player.until(lambda view: view["about"]["name"] == "Day")

        # All but one hang up, and that one is closed for its silence.
        for connection in crowd[:2] + crowd[3:]:
            connection.close()
        self.assertEqual(crowd[2].recv(100), b"")
        player.close()
        wait_for(lambda: self.count_descriptors() < before, "the descriptors to be closed")
        self.assertTrue(self.kesh.do(ROLL)["ok"])
