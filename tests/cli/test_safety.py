"""Several programs at once, other locales, oversized files, and what is printed or written over."""

import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from oversized import CASES
from shell import EXAMPLE, FILES, CliTest


class Safety(CliTest):
    def test_calls_at_the_same_time_lose_no_update(self):
        self.cli("table", "c.xml", "new", self.character("k.xml", "<name>Kesh</name>"))
        (self.folder / "link.xml").symlink_to("c.xml")

        with ThreadPoolExecutor(12) as pool:
            list(pool.map(lambda name: self.cli("table", name, "roll", "Kesh", "--dice", "6"),
                          ["c.xml", "link.xml"] * 12))

        table = self.json("show", "c.xml")
        self.assertEqual((table["characters"][0]["echo"], table["journal_entries"]), (24, 25))
        self.assertEqual(sorted(path.name for path in self.folder.glob("*.xml*")), ["c.xml", "k.xml", "link.xml"])

    def test_files_and_json_are_the_same_in_any_locale(self):
        self.environment["LOCPATH"] = str(self.folder)
        self.character("i.xml", "<NAME>Iris</NAME><STATS MIND='2' WILL='1'/>"
                       "<QUALITIES><QUALITY ID='NIGHT VISION'/></QUALITIES>")

        def outputs(locale):
            shutil.copy(FILES / "format-1-in-a-scene.campaign.xml", self.folder / "c.xml")
            printed = [self.cli(*command, "--json", locale=locale).stdout for command in [
                ("show", "i.xml"), ("show", EXAMPLE), ("odds", "--pool", 7), ("table", "c.xml", "import", "i.xml")]]
            return printed, re.sub(r'time="[^"]*"|[0-9a-f-]{36}', "", (self.folder / "c.xml").read_text())

        plain = outputs("C.UTF-8")
        self.assertIn('"mind" : 2', plain[0][0])
        for language in ["de_DE", "tr_TR"]:
            locale = f"{language}.UTF-8"
            subprocess.run(["localedef", "-i", language, "-f", "UTF-8", self.folder / locale], check=True)
            point = subprocess.check_output(["locale", "decimal_point"], env={**self.environment, "LC_ALL": locale})
            self.assertEqual(point, b",\n")
            self.assertEqual(outputs(locale), plain)

    def test_each_limit_is_refused_by_name(self):
        for name, (make, words) in CASES.items():
            (self.folder / "big.xml").write_bytes(make())
            self.assertIn(words, self.cli("show", "big.xml", status=2).stderr, name)

    def test_nothing_in_a_file_makes_us_read_another(self):
        os.mkfifo(self.folder / "trap")  # opening it would never end
        self.character("a.xml", "<?xml-stylesheet href='trap'?>"
                       "<x:include xmlns:x='http://www.w3.org/2001/XInclude' href='trap'/>")
        (self.folder / "b.xml").write_text("<!DOCTYPE character SYSTEM 'trap'><character/>")

        self.cli("show", "a.xml")
        self.assertIn("DOCTYPE", self.cli("show", "b.xml", status=2).stderr)

    def test_a_portrait_that_is_no_picture_is_a_warning(self):
        self.assertIn("a.xml:2: warning: <portrait> is kept but cannot be shown",
                      self.cli("show", self.character("a.xml", "<portrait>AAAA</portrait>")).stderr)

    def test_no_control_code_reaches_the_terminal(self):
        name = "a\x9b31m\x7f\x85b"
        file = self.character("\x1b[2J\r\x9b.xml", f"<name>{name}</name><pet\u00e9 a='\x9b'/><notes>x&#13;y</notes>")
        raw = os.fsdecode(b"\x9b\x1b]0;x\a.xml")
        self.cli("table", "c.xml", "new", file)

        for status, *command in [(0, "show", file), (0, "check", file), (0, "show", "c.xml"), (2, "check", raw),
                                 (0, "table", "c.xml", "roll", name), (2, "table", "c.xml", "echo", raw, 1),
                                 (2, "show", raw), (2, raw), (2, "show", "--" + raw), (2, "restore", raw)]:
            for more in [[], ["--json"]]:
                for locale in ["C", "C.UTF-8"]:
                    done = self.cli(*command, *more, status=status, locale=locale)
                    self.assertNotRegex(done.stdout + done.stderr, "[\0-\x08\x0b-\x1f\x7f-\x9f]", command)

        self.assertEqual(self.json("show", file)["name"], name)
        self.assertIn("\\u001b[2J\\u000d\\u009b.xml: ", self.cli("check", file).stdout)

    def test_output_never_replaces_a_damaged_file(self):
        self.cli("table", "c.xml", "new", self.character("k.xml", "<name>Kesh</name>"))
        whole = (self.folder / "c.xml").read_bytes()
        cases = [("a.xml", whole[:-20]), ("a.pdf", whole.replace(b"</name>", b"</nam>")), ("a", b"x" + whole),
                 ("a.xml", whole.decode().encode("utf-16")[:-21]), ("a.xml", bytes(100) + whole[100:]),
                 ("a.xml", b"<character><stats mind='two'/></character>"), ("a.character.xml", bytes(500))]

        for name, contents in cases:
            (self.folder / name).write_bytes(contents)
            for command in [("print", "k.xml"), ("backup",), ("table", "c.xml", "export", "Kesh")]:
                self.assertIn("would be lost", self.cli(*command, "-o", name, status=2).stderr)
                self.assertEqual((self.folder / name).read_bytes(), contents)

    def test_output_replaces_an_old_export(self):
        self.cli("print", self.character("k.xml", "<name>Kesh</name>"), "-o", "old.pdf")
        for contents in [(self.folder / "old.pdf").read_bytes(), b"%PDF-1.4\n%\xc3\xa4\xff\n<</Title(<character>)>>",
                         b"# Recap\n\n<character>", b"<!-- mine -->\n# Recap", b"", b"\x1f\x8b\x08<\xc3\xa9\xff\xff"]:
            (self.folder / "out").write_bytes(contents)
            self.cli("backup", "-o", "out")
            self.assertEqual((self.folder / "out").read_bytes()[:2], b"\x1f\x8b")

        for how in ["tar", "zip"]:
            self.cli("backup", "-o", shutil.make_archive(self.folder / "old", how, self.folder, "k.xml"))

    def meet_a_change(self, theirs, *command, requests=""):
        """A pipe stands in for the campaign, so that it changes between the program's reading and its saving."""
        file, ours = self.folder / "c.xml", "<campaign><characters><character id='k'/></characters></campaign>"

        def put(make):
            make(self.folder / "next")
            (self.folder / "next").rename(file)

        put((lambda path: path.write_text(ours)) if requests else os.mkfifo)
        with subprocess.Popen([os.environ["ECHOES_CLI"], "table", "c.xml", *command], cwd=self.folder, encoding="utf-8",
                              env={**self.environment, "LC_ALL": self.locale}, stdin=-1, stdout=-1, stderr=-1) as program:
            if requests:
                program.stdout.readline()
                put(os.mkfifo)
                print(requests, file=program.stdin, flush=True)
            with file.open("w") as pipe:
                put(lambda path: path.write_text(theirs))
                pipe.write(ours)
            output, errors = program.communicate()

        self.assertEqual(program.returncode, 0, errors)
        return output, errors

    def test_a_verb_reports_the_copy_that_it_set_aside(self):
        for theirs, name in [("<campaign/>", "(changed elsewhere).campaign.xml"), ("<camp", "c.xml.damaged")]:
            output, errors = self.meet_a_change(theirs, "absent", "k", "--json")
            copy = Path(json.loads(output)["set_aside"])
            self.assertEqual((copy.name, copy.read_text()), (name, theirs))
            self.assertIn(f"is kept as {copy}", errors)
            self.assertTrue(self.json("show", "c.xml")["characters"][0]["absent"])

    def test_play_reports_the_copy_that_it_set_aside(self):
        request = json.dumps({"action": "note.add", "arguments": {"text": "Mine"}})
        output, errors = self.meet_a_change("<campaign/>", "play", requests=f"{request}\n{request}")
        first, second = map(json.loads, output.splitlines())

        self.assertEqual(Path(first["set_aside"]).read_text(), "<campaign/>")
        self.assertIn(f"is kept as {first['set_aside']}", errors)
        self.assertNotIn("set_aside", second)
        self.assertEqual((self.folder / "c.xml").read_text().count("<text>Mine"), 2)
