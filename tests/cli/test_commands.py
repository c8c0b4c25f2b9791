import json
import os
import subprocess

from shell import EXAMPLE, FILES, CliTest

LEGAL = '<stats body="2" mind="2" will="1" flux="2"/>'


class Files(CliTest):
    def test_show_gives_final_values(self):
        sheet = self.json("show", FILES / "format-1.character.xml")

        self.assert_has(sheet, name="Noémie Varga", level=3, points_spent=10, echo=3, xp=4, xp_needed=18,
                        stats={"body": 3, "mind": 2, "will": 2, "flux": 2},
                        physical_boxes=3 + 3 + 1, mental_boxes=2 + 2 + 3, threshold=2 + 3 + 1,
                        notes="  Indented, with <b>%s</b>.")
        self.assertEqual([q["id"] for q in sheet["qualities"]], ["tough", "savant", "phobia", "gimpy", "hacker"])
        self.assertEqual({name: (c["used"], c["capacity"]) for name, c in sheet["categories"].items()},
                         {"body": (2, 3), "mind": (2, 2), "will": (2, 2),
                          "abilities": (0, 5), "expertise": (1, 4), "background": (0, 4)})

    def test_names_survive_the_c_locale(self):
        self.assertIn("Noémie", self.cli("show", FILES / "format-1.character.xml", locale="C").stdout)

    def test_an_empty_root_is_a_character(self):
        self.assert_has(self.json("show", self.character("a.xml", "")), level=1, threshold=1, points_spent=0)

    def test_check_has_three_outcomes(self):
        loose = self.character("loose.xml", "<name>A</name>")
        over = self.character("over.xml", '<name>A</name><stats body="1" mind="3" will="1" flux="2"/>')
        bad = self.character("bad.xml", '<stats mind="two"/>')

        self.assertEqual([p["severity"] for p in self.json("check", loose)["problems"]], ["warning"])
        self.assertIn("12 points of 10", self.json("check", over, status=1)["problems"][0]["message"])
        self.assertRegex(self.cli("check", bad, over, status=2).stderr, r"^bad.xml:2: mind .*\nover.xml:1: error")
        self.assertEqual(self.json("show", over)["points_spent"], 12)

    def test_the_example_party_is_legal(self):
        self.assertEqual(self.json("check", EXAMPLE)["problems"], [])

    def test_what_is_written_fits_the_schemas(self):
        self.cli("table", "new.xml", "new", FILES / "format-1.character.xml")
        self.character("wrong.xml", '<stats body="two"/>')

        for kind, file, valid in [("character", FILES / "format-1.character.xml", True),
                                  ("campaign", FILES / "format-1.campaign.xml", True),
                                  ("pack", EXAMPLE.parent.parent / "echoes-of-ur/qualities.pack.xml", True),
                                  ("pack", FILES / "format-1.pack.xml", True),
                                  ("campaign", "new.xml", True), ("character", "wrong.xml", False)]:
            (self.folder / "schema.rng").write_text(self.cli("schema", kind).stdout)
            done = subprocess.run(["xmllint", "--noout", "--relaxng", "schema.rng", file], cwd=self.folder,
                                  capture_output=True, text=True)
            self.assertEqual(done.returncode == 0, valid, done.stderr)


class Usage(CliTest):
    def test_mistakes_exit_with_2_and_name_the_cause(self):
        for args, cause in [([], "Usage"), (["dance"], "dance"), (["show"], "Usage"), (["show", "no.xml"], "no.xml"),
                            (["roll", "--pool", "0"], "--pool"), (["roll", "--pool", "two"], "two"),
                            (["roll", "--dice", "9,11"], "11"), (["roll", "--pool", "2", "--dice", "9"], "--dice"),
                            (["roll", "--loud"], "--loud"), (["table", "t.xml", "dance"], "dance"),
                            (["print", EXAMPLE], "-o"), (["print", EXAMPLE, "-o", "a.pdf", "--paper", "a5"], "a5")]:
            with self.subTest(args):
                self.assertIn(cause, self.cli(*args, status=2).stderr)
                self.assertIn(cause, self.json(*args, status=2)["error"])

    def test_json_goes_anywhere(self):
        self.assertEqual(json.loads(self.cli("--json", "roll", "--dice", "0").stdout)["dice"], [10])

    def test_it_does_not_link_gtk(self):
        libraries = subprocess.run(["ldd", os.environ["ECHOES_CLI"]], capture_output=True, text=True).stdout
        self.assertIn("libxml2", libraries)
        self.assertNotIn("libgtk", libraries)


class Rules(CliTest):
    def test_qualities(self):
        qualities = {q["id"]: q for q in self.json("qualities")["qualities"]}

        self.assertEqual(len(qualities), 69)
        self.assert_has(qualities["fugly"], name="Fugly", category="body", cost=3, negative=True)

    def test_roll_with_real_dice(self):
        self.assertEqual(self.json("roll", "--dice", "9,7,3", "--auto-fail", 2, "--difficulty", 2),
                         {"dice": [9, 7, 3], "successes": 2, "failures": 3, "echo": 1, "success": True, "chaos": True})

    def test_roll_with_a_seed(self):
        rolls = [self.json("roll", "--pool", 20, "--seed", seed)["dice"] for seed in (1, 1, 2)]

        self.assertEqual(rolls[0], rolls[1])
        self.assertNotEqual(rolls[0], rolls[2])
        self.assertEqual((len(rolls[0]), len(self.json("roll")["dice"])), (20, 1))

    def test_pool(self):
        file = self.character("a.xml", '<qualities><quality id="super-strength"/><quality id="nocturnal"/>'
                                       '<quality id="hacker"/></qualities>')

        self.assert_has(self.json("pool", file), pool=1, auto_success=0, auto_fail=1, echo_price=0, forced=None)
        self.assert_has(self.json("pool", file, "--tags", "run,dark", "--condition", "drunk,high"), pool=4, auto_fail=2)
        self.assert_has(self.json("pool", file, "--tags", "kick", *["--use", "Super Strength"] * 2), pool=5, echo_price=4,
                        reasons=["Base die", "Super Strength +4 · 4 echo", "Nocturnal −1 auto"])
        self.assert_has(self.json("pool", file, "--tags", "hack", "--use", "hacker"), forced="pass", echo_price=1)
        for option, value in [("--tags", "sneak"), ("--condition", "sleepy"), ("--use", "cute")]:
            self.assertIn(value, self.cli("pool", file, option, value, status=2).stderr)

    def test_odds(self):
        odds = self.json("odds", "--pool", 3, "--auto-fail", 1, "--difficulty", 2, "--headroom", 1)

        self.assert_has(odds, success=0.5, chaos=0.5, distribution=[1 / 8, 3 / 8, 3 / 8, 1 / 8])
        self.assertAlmostEqual(odds["cascade"], 3 * 0.2 * 0.2 * 0.8 + 0.2 ** 3, 12)
        self.assertEqual(self.json("odds", "--pool", 2, "--against", 1)["success"], 7 / 8)

    def test_a_broken_pack_gives_its_line(self):
        (self.folder / "a.xml").write_text("<pack><rules><qualities><definition id='a'><name>A</name><effects>\n"
                                           "<effect on='sneak'/></effects></definition></qualities></rules></pack>")
        self.assertIn("a.xml:2: error: A: there is no tag “sneak”", self.cli("check", "a.xml", status=1).stderr)

    def test_too_high_a_difficulty_warns(self):
        self.assertIn("Setting the Stakes", self.cli("roll", "--difficulty", 2).stderr)


class Table(CliTest):
    def setUp(self):
        super().setUp()
        self.cli("table", "t.campaign.xml", "new", self.character("a.xml", f"<name>Zoé</name>{LEGAL}"),
                 self.character("b.xml", f'<name>Kesh</name>{LEGAL}<status echo="3"/>'))

    def table(self, *args, **options):
        return self.json("table", "t.campaign.xml", *args, **options)

    def test_a_whole_cascade(self):
        self.table("echo", "Zoé", 3)
        self.assert_has(self.table("roll", "zoe", "--dice", "6,7,1"), echo=2, total_echo=5, cascade_pending=True)
        self.assert_has(self.table("cascade", "Zoé", "--domain", "Cosmic", "--fallout", "Two <moons> & é"),
                        severity=5, overage=2, xp_earned=5, xp_kept=2)
        self.table("level-up", "Zoé", "flux")

        campaign = self.json("show", "t.campaign.xml")
        self.assert_has(campaign, name="t", fallout=["Two <moons> & é"], journal_entries=8)
        self.assert_has(campaign["characters"][0], level=2, xp=0, echo=0, threshold=5)
        self.assert_has(campaign["characters"][1], xp=0, echo=2)

    def test_lost_and_absent(self):
        self.table("echo", "Zoé", 4)
        self.table("absent", "Kesh")
        self.assert_has(self.table("cascade", "Zoé", "--domain", "chaotic", "--lost"), xp_earned=0, xp_kept=0)
        self.assert_has(self.table("present", "Kesh"), total_echo=3)

    def test_a_file_goes_to_a_player_and_back(self):
        self.table("export", "Kesh", "-o", "sent.xml")
        sent = self.folder / "sent.xml"
        sent.write_text(sent.read_text().replace("Kesh", "Kesh the Elder").replace('echo="3"', 'echo="0"'))

        self.assert_has(self.table("import", "sent.xml"), merged=True, total_echo=3)
        self.assert_has(self.table("import", "a.xml"), merged=True, changes=[])
        self.assert_has(self.table("import", self.character("c.xml", "<name>Wren</name>")), merged=False)
        self.table("export", "Wren", "-o", "t.campaign.xml", status=2)
        self.assertEqual([c["name"] for c in self.json("show", "t.campaign.xml")["characters"]],
                         ["Zoé", "Kesh the Elder", "Wren"])

    def test_a_refusal_changes_nothing(self):
        self.table("echo", "Zoé", 4)
        before = (self.folder / "t.campaign.xml").read_bytes()

        for args, status in [(["cascade", "Kesh", "--domain", "cosmic"], 1), (["level-up", "Kesh", "body"], 1),
                             (["cascade", "Zoé"], 2), (["cascade", "Zoé", "--domain", "comic"], 2),
                             (["level-up", "Kesh", "luck"], 2), (["echo", "Nobody", 1], 2),
                             (["echo", "Kesh", "-1"], 2), (["new", "a.xml"], 2)]:
            with self.subTest(args):
                self.table(*args, status=status)
                self.assertEqual((self.folder / "t.campaign.xml").read_bytes(), before)

    def test_two_of_a_name_need_an_id(self):
        self.cli("table", "twins.xml", "new", "a.xml", "a.xml")
        self.assertIn("more than one", self.cli("table", "twins.xml", "echo", "Zoé", 1, status=2).stderr)
        self.cli("table", "twins.xml", "echo", self.json("show", "twins.xml")["characters"][1]["id"], 1)
        self.assertEqual([c["echo"] for c in self.json("show", "twins.xml")["characters"]], [0, 1])
