"""The Guide's side of players' phones."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from driver import BUTTONS, Atspi, WindowTest, has_state, wait_for

sys.path.append(str(Path(__file__).resolve().parent.parent / "web"))
from serving import Client, Feed  # noqa: E402

TABLE = """<campaign><name>Night</name><characters>
<character><name>Kesh</name><stats flux="2"/></character><character><name>Wren</name><stats flux="2"/></character>
</characters></campaign>"""


class Invitation(WindowTest):
    def setUp(self):
        super().setUp()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.server = SimpleNamespace(port=free.getsockname()[1])
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[io/github/echoes_app/Echoes]\nserver-address='127.0.0.1'\nserver-port={self.server.port}\n")
        self.file = self.shelve("Night.campaign.xml", TABLE)

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.server.port)) == 0

    def invite(self, app):
        """Returns the link, as a camera reads it from the screen."""
        self.assertFalse(self.is_listening())
        app.press("Invite Players")
        app.find("QR code of the invitation")

        def scan():
            app.screenshot(self.home / "screen.png")
            return subprocess.run(["zbarimg", "--raw", "--nodbus", self.home / "screen.png"],
                                  capture_output=True, text=True).stdout

        link = wait_for(scan, "the QR code").strip()
        app.focus_window("Invite Players")
        app.keys("Escape")
        app.focus_window("Night")
        return link

    def test_a_player_joins_rolls_beside_the_guide_and_is_still_seated_next_time(self):
        app = self.start(self.file)
        link = self.invite(app)
        phone = Client(self.server, link)
        feed = Feed(phone)
        app.find("Open: 1 device")

        phone.do(action="seat.ask", subject="Wren")
        app.find("Device 1 asks to play Wren")
        app.click("Approve", BUTTONS)
        feed.until(lambda view: view.get("viewer") == "player")

        # The Guide is halfway through a roll of two real dice.
        app.keys("1", "Up", "7")
        self.assertTrue(phone.do(action="roll", subject="Wren", dice="6")["ok"])
        app.wait_for_description("Resonance of Wren", "Echo 1 of 3: Calm")
        app.keys("6", "Return")
        app.wait_for_description("Resonance of Kesh", "Echo 2 of 3: Strained")
        feed.until(lambda view: "Kesh" in json.dumps(view["result"]))

        # And then of saying what it was for.
        app.click("Add words to: Kesh*")
        app.find("A few words")
        app.keys(*"lo")
        self.assertTrue(phone.do(action="roll", subject="Wren", dice="7")["ok"])
        app.wait_for_description("Resonance of Wren", "Echo 2 of 3: Strained")
        app.keys(*"ck", "Return")
        app.find("lock", ("label",))
        app.quit()

        remark = self.read(self.file).find("journal/entry[@kind='remark']")
        self.assertEqual((remark.get("roller"), remark.get("text")), ("Kesh", "lock"))

        app = self.start(self.file)
        self.assertEqual(self.invite(app), link)
        self.assertEqual(Feed(phone).view["viewer"], "player")
        app.press("Open: 1 device")
        app.press("Stop")
        wait_for(lambda: not self.is_listening(), "the server to stop")

    def test_a_suggestion_leaves_the_guide_typing_the_fallout(self):
        cascade = '<status echo="5"/><cascade total="5" level="1"><rounds><round/><round/></rounds></cascade>'
        self.file.write_text(TABLE.replace("><name>Kesh</name>", f' id="kesh"><name>Kesh</name>{cascade}'))
        app = self.start(self.file)
        phone = Client(self.server, self.invite(app))
        feed = Feed(phone)
        phone.do(action="seat.ask", subject="Wren")
        app.click("Approve", BUTTONS)
        feed.until(lambda view: view.get("viewer") == "player")

        app.press("What happens: Told Aloud")
        app.wait_until_gone("Put Back")
        app.wait_until_gone("Cosmic")
        app.find("So Far")
        app.click("Show the Ending")
        app.click("Fallout", ("text",))
        place = app.find("Put Back").get_extents(Atspi.CoordType.WINDOW).y
        app.keys(*"ra")
        self.assertTrue(phone.do(action="ur.suggest", subject="/characters/kesh/cascade", arguments={"text": "Frogs"})["ok"])
        app.find("Frogs")
        self.assertEqual(app.find("Put Back").get_extents(Atspi.CoordType.WINDOW).y, place)
        app.keys(*"in")
        wait_for(lambda: self.read(self.file).findtext(".//cascade/fallout") == "rain", "the whole word in the file")

    def test_the_guide_takes_some_of_a_brought_file(self):
        kesh = '<character id="kesh"><name>Kesh</name><stats flux="2"/><equipment><item name="Rope" count="%d"/></equipment>'
        self.file.write_text(f"<campaign><name>Night</name><characters>{kesh % 2}</character></characters></campaign>")
        app = self.start(self.file)
        phone = Client(self.server, self.invite(app))
        feed = Feed(phone)
        phone.fetch("/bring", kesh % 30 + "<notes>Owes Wren</notes></character>", **{"Content-Type": "application/xml"})
        app.find("127.0.0.1\nRope is changed. Count: 2 → 30\n*")

        app.click("Details", BUTTONS)
        app.focus_window("Invite Players")
        rope = app.find("Accept: Rope is changed*")

        def tab_to_rope():
            app.keys("Tab")
            time.sleep(0.2)
            return has_state(rope, Atspi.StateType.FOCUSED)

        wait_for(tab_to_rope, "the focus on the first box")
        app.keys("space")
        app.find("127.0.0.1\n“Notes” is replaced with the file’s.")
        app.keys("Escape")
        app.focus_window("Night")
        app.click("Approve", BUTTONS)
        feed.until(lambda view: "only some" in json.dumps(view["lobby"]))
        app.quit()
        kesh = self.read(self.file).find("characters/character")
        self.assertEqual((kesh.find("equipment/item").get("count"), kesh.findtext("notes")), ("2", "Owes Wren"))

    def test_details_open_on_their_own_request_with_the_rule_that_it_breaks(self):
        app = self.start(self.file)
        link = self.invite(app)
        for name, body in [("Ada", 4), ("Bo", 1)]:
            Client(self.server, link).fetch("/bring", f'<character><name>{name}</name><stats body="{body}"/></character>',
                                            **{"Content-Type": "application/xml"})

        wait_for(lambda: len(app.find_all("Details", BUTTONS)) == 2, "both cards")
        next(button for button in app.find_all("Details", BUTTONS) if "Ada" in button.get_description()).do_action(0)
        app.focus_window("Invite Players")
        wait_for(lambda: "Bo" in app.read_window("Invite Players"), "the requests")
        self.assertRegex(app.read_window("Invite Players"), r"(?s)^(?:(?!Device 2).)*Device 1.*\b15\b.*Device 2")

    def test_a_devices_menu_outlasts_a_newcomer(self):
        app = self.start(self.file)
        link = self.invite(app)
        first = Feed(Client(self.server, link))
        app.press("Open: 1 device")
        app.focus_window("Invite Players")
        app.press("More for device 1")
        app.find("Remove the Device")
        second = Feed(Client(self.server, link))
        app.find("Open: 2 devices")
        app.press("Remove the Device")
        app.find("More for device 2")
        self.assertIsNone(first.next())
        second.close()

    def test_a_devices_menu_stays_where_it_opened(self):
        app = self.start(self.file)
        link = self.invite(app)
        for _ in range(3):
            Client(self.server, link)
        app.press("Open: 0 devices")
        app.focus_window("Invite Players")
        place = app.find("More for device 3").get_extents(Atspi.CoordType.WINDOW).y
        app.click("More for device 3")
        app.find("Remove the Device")
        app.keys("Down", "Down")
        self.assertEqual(app.find("More for device 3").get_extents(Atspi.CoordType.WINDOW).y, place)
