"""What a screen reader and a keyboard find on each page."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from driver import Atspi, WindowTest, children, has_state, walk

EXAMPLES = Path(__file__).resolve().parents[2] / "data/examples"
CONTROLS = {"push button", "button", "toggle button", "check box", "radio button", "spin button", "text", "entry",
            "combo box", "page tab", "switch"}
CLASS_NAME = re.compile(r"(Gtk|Adw|Ur)[A-Z]")


def find_faults(node):
    """A control answers for its parts, such as the buttons of a spin button."""
    role, name = node.get_role_name(), node.get_name() or ""
    if role not in CONTROLS:
        for child in children(node):
            yield from find_faults(child)
    elif not name.strip() or CLASS_NAME.match(name):
        yield f"a {role} with no name, near {[n.get_name() for n in walk(node.get_parent().get_parent())][:20]}"
    elif not any(has_state(part, Atspi.StateType.FOCUSABLE) for part in walk(node)):
        yield f"“{name}” takes no focus"


class Access(WindowTest):
    def assert_usable(self, app):
        # The window's buttons have the window manager's keys, and a stat's pips its − and + buttons.
        excused = re.compile(r"“(Minimize|Maximize|Close|\w+, point \d)” takes no focus")
        faults = {fault for fault in find_faults(app.root) if not excused.match(fault)}
        self.assertEqual(sorted(faults), [])

    def test_every_control_has_a_name_and_takes_the_focus(self):
        """Pages that are out of sight are in the tree too."""
        self.maxDiff = None
        for example in sorted(EXAMPLES.iterdir()):
            table = shutil.copy(example, self.home)
            name = self.read(table).findtext("characters/character/name")
            player = self.home / "player.xml"
            subprocess.run([os.environ["ECHOES_CLI"], "table", table, "export", name, "-o", player], check=True,
                           capture_output=True)
            for file in [table, player]:
                app = self.start(file)
                app.find("Undo*")
                with self.subTest(example=example.name, file=file):
                    self.assert_usable(app)
                app.stop()
            player.unlink()

    def test_a_gauge_has_a_value(self):
        table = self.shelve("t.xml", "<campaign><characters><character><name>Kesh</name><stats flux='2'/>"
                                     "<status echo='2'/></character></characters></campaign>")
        app = self.start(table)
        app.find("Kesh rolls")
        levels = [node for node in walk(app.root) if node.get_name() == "Echo" and node.get_value_iface()]
        self.assertEqual({node.get_current_value() for node in levels}, {2})

    def test_help_opens_at_the_game(self):
        app = self.start(shutil.copy(EXAMPLES / "the-night-freight.campaign.xml", self.home))
        app.find("Yard guard")
        app.keys("F1")
        app.find("This is the game whose Basic Rules*")
        app.focus_window("Help")
        for _ in range(10):
            app.keys("Up")
        app.find("The library")

    def test_the_last_document_opens_again_unless_it_was_closed(self):
        app = self.start(self.shelve("k.xml", "<character><name>Kesh</name></character>"))
        app.find("Kesh")
        app.quit()

        app = self.start()
        app.press("Back*")
        app.find("New Character*")
        app.quit()
        self.start().find("New Character*")
