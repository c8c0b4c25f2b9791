"""An evening that is prepared, played, corrected and told."""

import subprocess

from driver import Atspi, WindowTest, wait_for

TAB = ("page tab",)
TEXT = ("text", "entry")


def seat(name):
    return f'<character><name>{name}</name><stats body="1" flux="3"/></character>'


class Campaign(WindowTest):
    def sit_down(self, rest=""):
        self.file = self.shelve("t.xml", f"<campaign><name>Night</name><characters>{seat('Ann')}{seat('Bo')}</characters>"
                                f"{rest}</campaign>")
        self.app = self.start(self.file)
        return self.app

    def read_display(self):
        return self.app.read_window("Players’ Display")

    def shows(self, *texts):
        wait_for(lambda: all(text in self.read_display() for text in texts), f"the display to show {texts}")
        self.app.focus_window("Night")

    def test_from_preparation_to_recap(self):
        app = self.sit_down()
        app.press("Party")
        app.press("Players’ Display")
        self.shows("Bo")

        app.click("Prepare", TAB)
        for words in ["The Gate\tRain falls.\tThe key is false.\t2 guards", "The Crypt\t\t\t3 wights"]:
            app.press("Add to “Scenes”")
            app.type(words)
        subprocess.run(["xclip", "-selection", "clipboard"], input=b"Come alone.", check=True)
        app.press("Paste a Handout")
        app.find("Kept by the Players")
        app.type("Letter")
        self.assertNotRegex(self.read_display(), "Gate|Guard|alone")

        app.click("Table", TAB)
        app.press("Start Evening 1")
        app.press("Start “The Gate”")
        app.find("The key is false.")
        self.shows("Guard 1", "Guard 2")
        self.assertNotRegex(self.read_display(), "Wight|false")

        # Each 6 or 7 is an echo.
        app.keys("Escape")
        app.type("16\r17\r")
        app.keys("F2")
        app.type("Ann suspects Bo.\r")
        app.keys("ctrl+l")
        app.type("Lantern")
        app.press("Give to Bo")
        app.press("Plan")
        app.press("Show Letter")
        app.keys("Escape")  # a toggle leaves its menu open
        self.shows("Come alone.")
        app.press("Take Down")
        self.shows("Echo 2 of 4")

        app.click("Journal", TAB)
        app.press("Correct: Ann rolls 6*")
        app.find("Ann · Echo: 2 → 1")
        app.press("Strike Out")
        self.shows("Echo 1 of 4")

        app.press("Recap…")
        app.press("Copy Message 1")
        wait_for(lambda: subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout
                 == "# Night: Evening 1\n\nAt the table: Ann, Bo.\n\n## The Gate\n\nRain falls.\n\n"
                 "- The party meets: 2 × Guard.\n- Bo receives: Lantern.\n- The players are shown: Letter\n\n"
                 "## The Dice\n\nRolls: 1. Moments of Chaos: 0.\n", "the recap on the clipboard")
        app.focus_window("Recap")
        app.keys("Escape", "Escape")  # the first is for its toast
        app.wait_until_gone("Copy All")
        app.focus_window("Night")
        app.quit()

        saved = self.read(self.file)
        self.assertEqual([name.text for name in saved.findall("npcs/character/name")], ["Guard 1", "Guard 2"])
        self.assertEqual(saved.findtext("plan/prepared-scene[2]/cast"), "3 wights")
        self.assertEqual(saved.find("characters/character[1]/status").get("echo"), "1")
        self.assertEqual(saved.find("characters/character[2]/equipment/item").get("name"), "Lantern")
        self.assertEqual((saved.find("notes/note").get("secret"), saved.findtext("notes/note/text")),
                         ("true", "Ann suspects Bo."))

    def test_previously_starts_at_its_top(self):
        lines = "\n".join(f"Line {number}" for number in range(60))
        app = self.sit_down(f"<plan><prepared-scene><name>North Gate</name><notes>{lines}</notes></prepared-scene></plan>")

        def get_top(heading):
            return app.find(heading, ("label",)).get_extents(Atspi.CoordType.WINDOW).y

        app.press("Start “North Gate”")
        top = wait_for(lambda: get_top("North Gate"), "the scene")
        app.scroll("End “North Gate”", 3)
        wait_for(lambda: get_top("North Gate") < top - 50, "the notes to scroll")
        app.press("Plan")
        app.press("Previously")
        app.keys("Escape")
        wait_for(lambda: abs(get_top("Previously") - top) < 20, "its heading at the top")

    def test_files_that_are_left_out_share_one_dialog(self):
        app = self.sit_down()
        files = {"first.png": b"\x89PNG\0", "letter.txt": b"Come alone.", "second.png": b"\x89PNG\0"}
        for name, content in files.items():
            (self.home / name).write_bytes(content)

        app.click("Prepare", TAB)
        app.find("Paste a Handout")
        app.drop(*(self.home / name for name in files))
        self.assertRegex(wait_for(lambda: app.read_window("Cannot Add These"), "the dialog"), r"first\.png.*\n.*second\.png")
        wait_for(lambda: self.read(self.file).findtext("handouts/handout/text") == "Come alone.", "the letter")

    def test_the_journal_is_searched_by_a_name_that_was_given_later(self):
        app = self.sit_down('<npcs><character id="silas" npc="true"><name>Silas</name></character></npcs><journal>'
                            '<entry kind="enters" id="silas" npc="true"/><entry kind="absent" who="Bo"/></journal>')
        app.click("Journal", TAB)
        app.find("Bo is absent.")
        app.click("Search the journal and the notes")
        app.type("silas")
        app.wait_until_gone("Bo is absent.")
        app.find("Silas enters.")

    def test_a_note_that_is_shared_between_evenings_is_not_promised_to_a_recap(self):
        app = self.sit_down()
        app.keys("F2")
        app.type("Afterword")
        app.press("Share")
        app.find_toast("Shared with the players. No recap has it*")

    def test_money_is_given_by_keys_in_the_order_of_the_screen(self):
        app = self.sit_down()
        for keys in ["marks\t25\t ", "30 marks\t\t "]:
            app.keys("ctrl+l")
            app.find("Give to Bo")
            app.type(keys)
            app.press("Give to Bo")
            app.wait_until_gone("Give to Bo")
        wait_for(lambda: [money.attrib for money in self.read(self.file).iter("money")]
                 == [{"name": "marks", "amount": "55"}], "both sums in the purse")

    def test_a_count_that_is_typed_and_not_left_is_given_and_the_menu_opens_on_its_name_again(self):
        app = self.sit_down()
        for name in "Coin", "Lamp":
            app.keys("ctrl+l")
            app.find("Give to Bo")
            app.type(f"{name}\t30")
            app.press("The Stash")
            app.wait_until_gone("Give to Bo")
        wait_for(lambda: [find.attrib for find in self.read(self.file).findall("stash/find")]
                 == [{"name": "Coin", "count": "30"}, {"name": "Lamp", "count": "30"}], "both in the stash")

    def test_the_window_takes_clicks_after_an_open_menu_has_gone(self):
        npc = '<npcs><character npc="true"><name>Guard</name><minion dice="1" boxes="2"/></character></npcs>'
        app = self.sit_down(npc)
        app.press("More for Guard")
        app.find("Remove from the Table")
        self.file.write_text(self.file.read_text().replace(npc, ""))
        app.wait_until_gone("More for Guard")
        app.click("Journal", TAB)
        app.find("Recap…")

    def test_a_retired_characters_file_asks_first_and_names_what_they_keep(self):
        sent = self.home / "sent.xml"
        sent.write_text('<character id="cy"><name>Cy</name></character>')
        app = self.sit_down('<former><character id="cy"><name>Cy</name><equipment><item name="Key"/></equipment>'
                            '<received><find name="Key"/></received></character></former>')
        app.press("Party")
        app.press("Import Players’ Files…")
        app.choose_file("Import Players", sent, "Open")
        app.find("This character has retired*")
        app.press("Bring Back")
        app.find("Key stays, since it was gained in play.")
        app.press("Update")
        wait_for(lambda: [seat.get("id") for seat in self.read(self.file).iter("character")][2:] == ["cy"]
                 and self.read(self.file).find("former") is None, "Cy to be seated")

    def test_search_and_links_lead_to_the_world(self):
        app = self.sit_down('<roster><character npc="true"><name>Cressa</name><notes>Old Mill is hers.</notes>'
                            "<history>A fixer.</history></character></roster>"
                            "<places><location><name>Old Mill</name><notes>Haunted.</notes></location></places>")
        app.keys("ctrl+k")
        app.focus_window("Search")
        app.type("fixer\r")
        app.find("Open the Full Sheet")
        app.focus_window("Night")
        app.click("Notes", TEXT, x=30)
        app.wait_until_gone("Open the Full Sheet")
        app.press("Known to the Players")
        wait_for(lambda: self.read(self.file).find("places/location").get("shared") == "true", "the place to be shared")
