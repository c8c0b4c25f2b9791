"""Several programs at once, other locales, oversized files and backups."""

import gzip
import io
import os
import re
import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor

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
            return printed, re.sub(r'time="[^"]*"|id="[0-9a-f-]{36}"', "", (self.folder / "c.xml").read_text())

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


class Backups(CliTest):
    FILES = {"Zoé.character.xml": b"<character/>", "語" * 60 + ".xml": b"<campaign/>", "cut.xml": b"<char"}

    def use_computer(self, name, files):
        self.environment["XDG_DATA_HOME"] = str(self.folder / name)
        self.library = self.folder / name / "echoes/library"
        for file, contents in files.items():
            self.library.mkdir(parents=True, exist_ok=True)
            (self.library / file).write_bytes(contents)

    def list_library(self):
        return {path.name: path.read_bytes() for path in self.library.glob("*")}

    def back_up(self):
        self.use_computer("old", self.FILES)
        self.assertEqual(self.json("backup", "-o", "b.tar.gz"), {"files": 3})

    def test_a_library_moves_to_another_computer(self):
        self.back_up()
        with tarfile.open(self.folder / "b.tar.gz", encoding="utf-8") as archive:
            self.assertEqual({member.name: archive.extractfile(member).read() for member in archive},
                             {f"library/{name}": contents for name, contents in self.FILES.items()})

        self.use_computer("new", {})
        self.assertEqual(self.json("restore", "b.tar.gz"), {"added": 3, "renamed": 0, "identical": 0})
        self.assertEqual(self.list_library(), self.FILES)

    def test_restoring_replaces_nothing(self):
        self.back_up()
        mine = {"Zoé.character.xml": b"<character id='mine'/>", "cut.xml": b"<char"}
        self.use_computer("new", mine)

        self.assertEqual(self.json("restore", "b.tar.gz"), {"added": 1, "renamed": 1, "identical": 1})
        self.assertEqual(self.json("restore", "b.tar.gz"), {"added": 0, "renamed": 0, "identical": 3})
        self.assertEqual(self.list_library(),
                         {**self.FILES, **mine, "Zoé (from a backup).character.xml": b"<character/>"})

    def test_a_damaged_backup_adds_nothing(self):
        self.back_up()
        whole = (self.folder / "b.tar.gz").read_bytes()
        self.use_computer("new", {})

        for damaged in [whole[:-5], whole[:-8] + b"\0\0\0\0" + whole[-4:], b"", gzip.compress(b"x" * 600)]:
            (self.folder / "b.tar.gz").write_bytes(damaged)
            self.assertIn("b.tar.gz: this is not a whole backup", self.cli("restore", "b.tar.gz", status=2).stderr)
            self.assertEqual(self.list_library(), {})

    def test_a_backup_cannot_write_outside_the_library(self):
        with tarfile.open(self.folder / "b.tar.gz", "w:gz") as archive:
            archive.addfile(tarfile.TarInfo("../../out.xml"), io.BytesIO())
            link = tarfile.TarInfo("link.xml")
            link.type, link.linkname = tarfile.SYMTYPE, "../out"
            archive.addfile(link)

        self.use_computer("new", {})
        self.cli("restore", "b.tar.gz")
        self.assertEqual(list(self.folder.rglob("*.xml")), [self.library / "out.xml"])
