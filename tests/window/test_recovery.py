"""Changes from outside, earlier versions, damage, backups and logging out."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from driver import WindowTest, wait_for, xdotool

CARD = ("table cell",)
KESH = "<character id='k'><name>Kesh</name><stats flux='{}'/></character>"


class Recovery(WindowTest):
    def type_origin(self, app, text):
        app.click("Origin", ("text", "entry"))
        app.type(text)
        app.wait_for_description("Undo", "Undo: Change “Origin”")

    def menu(self, app, *items):
        for item in ["Main Menu", *items]:
            app.press(item)

    def test_the_table_follows_the_command_line(self):
        file = self.shelve("c.xml", f"<campaign><characters>{KESH.format(1)}</characters></campaign>")
        app = self.start(file)
        app.find("More for Kesh")

        subprocess.run([os.environ["ECHOES_CLI"], "table", file, "echo", "Kesh", "9"], check=True, capture_output=True)
        written = file.read_text()
        app.find_toast("Loaded a change from another program")
        app.find("Open the Cascade*")
        app.quit()
        self.assertEqual(file.read_text(), written)

    def test_play_and_a_window_lose_no_change(self):
        file = self.shelve("c.xml", f"<campaign><characters>{KESH.format(1)}</characters></campaign>")
        app = self.start(file)
        app.find("More for Kesh")

        with subprocess.Popen([os.environ["ECHOES_CLI"], "table", file, "play"], stdin=-1, stdout=-1, text=True) as play:
            def note(text):
                print(json.dumps({"action": "note.add", "arguments": {"text": text}}), file=play.stdin, flush=True)
                self.assertTrue(json.loads(play.stdout.readline())["ok"])

            def away():
                return self.read(file).find("characters/character/status[@absent='true']") is not None

            play.stdout.readline()
            note("First")
            app.find_toast("Loaded a change from another program")
            app.press("More for Kesh")
            app.press("Mark as Absent")
            wait_for(away, "the save")
            note("Second")

        app.quit()
        self.assertTrue(away())
        self.assertRegex(file.read_text(), "(?s)First.*Second")
        self.assertEqual(list(self.library.iterdir()), [file])

    def test_coming_back_to_the_window_reads_the_file(self):
        file = self.shelve("a.xml", KESH.format(1))
        os.link(file, self.home / "unwatched")
        before = file.stat()
        app = self.start(file)
        app.find("Threshold 2*")

        for flux in [2, 3]:  # starting reads it once or twice in any case
            xdotool("windowfocus", "--sync", xdotool("search", "--maxdepth", 0, "--name", "").strip())
            (self.home / "unwatched").write_text(KESH.format(flux))
            os.utime(self.home / "unwatched", ns=(before.st_atime_ns, before.st_mtime_ns))
            app.focus_window()
            app.find(f"Threshold {flux + 1}*")

    def test_a_conflict_is_the_users_to_settle(self):
        file = self.shelve("a.xml", KESH.format(1))
        file.chmod(0o444)  # keeps the change unsaved for as long as the test needs
        app = self.start(file)
        self.type_origin(app, "x")
        app.find("Changes are not being saved*")

        self.shelve("theirs", KESH.format(3)).rename(file)
        app.press("Choose…")
        app.find("Origin: “x” → None\nFlux: 1 → 3")
        app.press("Take the Other")
        app.find("Threshold 4 = Flux 3 + Level 1")
        wait_for(lambda: self.read(file).find("stats").get("flux") == "3", "the save")
        self.assertEqual(list(self.library.iterdir()), [file])

    def test_an_earlier_version_is_restored(self):
        file = self.shelve("a.xml", KESH.format(1))
        app = self.start(file)
        self.type_origin(app, "x")
        wait_for(lambda: self.read(file).findtext("origin") == "x", "the save")
        wait_for(lambda: list(self.home.glob("**/*.saved.*.gz")), "the version")

        self.menu(app, "Earlier Versions…")
        app.find("Origin: “x” → None")
        app.press("Restore")
        wait_for(lambda: self.read(file).find("origin") is None, "the restored version")

    def test_a_damaged_file_offers_its_last_good_version(self):
        file = self.shelve("a.xml", KESH.format(1))
        app = self.start(file)
        self.type_origin(app, "x")
        app.quit()

        file.write_text("<character><na")
        app = self.start()
        app.find("Damaged: cut off before its end")
        app.click("a.xml", CARD)
        app.press("Restore")
        app.find("Threshold 2 = Flux 1 + Level 1")
        self.assertEqual(self.read(file).findtext("origin"), "x")
        self.assertEqual((self.library / "a.xml.damaged").read_text(), "<character><na")

    def test_a_vanished_folder_is_saved_elsewhere(self):
        app = self.start(self.shelve("a.xml", KESH.format(1)))
        app.find("Threshold 2*")
        shutil.rmtree(self.library)
        app.find("The file no longer holds*")  # the banner moves the form, so no click may be aimed before it
        self.type_origin(app, "x")
        app.find("Changes are not being saved*")

        app.press("Save Elsewhere…")
        app.choose_file("Save Elsewhere", self.home / "safe.xml", "Save")
        app.find_toast("Saving to*")
        app.quit()
        self.assertEqual(self.read(self.home / "safe.xml").findtext("origin"), "x")

    def test_the_library_is_backed_up_and_restored(self):
        file = self.shelve("a.xml", KESH.format(1))
        app = self.start()
        self.menu(app, "Backups", "Back Up Library…")
        app.choose_file("Back Up Library", self.home / "b.tar.gz", "Save")
        app.find("Backed up 1 file")

        shutil.rmtree(self.library)
        self.menu(app, "Backups", "Restore Library…")
        app.choose_file("Restore Library", self.home / "b.tar.gz", "Open")
        app.find("1 file was added to the library.")
        self.assertEqual(file.read_text(), KESH.format(1))

    def test_files_that_are_left_out_are_named(self):
        self.shelve("a.xml", KESH.format(1))
        os.truncate(self.shelve("huge.xml", ""), 65 * 1024 * 1024)
        app = self.start()
        self.menu(app, "Backups", "Back Up Library…")
        app.choose_file("Back Up Library", self.home / "b.tar.gz", "Save")
        app.find(f"Backed up 1 file\nLeft out:\n{self.library}/huge.xml: the file is larger*")
        app.press("Close")

        shutil.make_archive(self.home / "b", "zip", self.library)
        shutil.rmtree(self.library)
        self.menu(app, "Backups", "Restore Library…")
        app.choose_file("Restore Library", self.home / "b.zip", "Open")
        app.find("1 file was added to the library.\nLeft out:\nhuge.xml: the file is too large*")

    def test_logging_out_waits_for_what_is_not_saved(self):
        portal = subprocess.Popen([sys.executable, Path(__file__).with_name("logout_portal.py")],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(portal.kill)

        def log_out():
            print(file=portal.stdin, flush=True)
            calls = [portal.stdout.readline()]
            while calls[-1] not in ("QueryEndResponse\n", ""):
                calls.append(portal.stdout.readline())
            self.assertEqual(calls[-1], "QueryEndResponse\n")
            return calls

        portal.stdout.readline()
        file = self.shelve("a.xml", KESH.format(1))
        file.chmod(0o444)
        app = self.start(file, GDK_DEBUG="portals")
        self.type_origin(app, "x")
        app.find("Changes are not being saved*")
        self.assertIn("Inhibit\n", log_out())

        file.chmod(0o644)
        self.assertNotIn("Inhibit\n", log_out())
        self.assertEqual(self.read(file).findtext("origin"), "x")
