"""Drives the real app from outside, as a person does: by what is on screen, with clicks and keys."""

import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE = int(os.environ.get("ECHOES_TEST_PATIENCE", 30))  # seconds; only a failing test waits this long
MAX_PADDING = 20
BUTTONS = ("push button", "button", "toggle button", "menu item", "check menu item", "radio menu item")


def wait_for(probe, what):
    """Return the first true result of probe()."""
    deadline = time.monotonic() + PATIENCE
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = probe()
        except GLib.Error:  # the widget went away while it was being asked
            result = None
        if result:
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)


def xdotool(*args):
    return subprocess.run(["xdotool", *map(str, args)], capture_output=True, text=True).stdout


def children(node):
    return filter(None, map(node.get_child_at_index, range(node.get_child_count())))


def walk(node):
    yield node
    for child in children(node):
        yield from walk(child)


def walk_on_screen(node, order=iter, path=()):
    """Yield what is below a node, each with its path of indexes. Skips large branches that were never laid out."""
    count = node.get_child_count()
    if count < 3 or not path or node.get_component_iface() is None or node.get_extents(Atspi.CoordType.WINDOW).width > 0:
        for index in order(range(count)):
            if child := node.get_child_at_index(index):
                yield child, (*path, index)
                yield from walk_on_screen(child, order, (*path, index))


def follow(node, path):
    for index in path:
        node = node.get_child_at_index(index) if node and index < node.get_child_count() else None
    return node


def get_name(node):
    """What a screen reader says. GTK 4.8 gives a label with a mnemonic twice, and 4.22 a menu item's only by relation."""
    name = node.get_name() or ""
    if not name and node.get_role_name().endswith("menu item"):
        labels = [relation.get_target(0) for relation in node.get_relation_set()
                  if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY]
        name = "".join(Atspi.Text.get_text(label, 0, label.get_character_count()) for label in labels)
    plain = name[len(name) // 2 + 1:]
    return plain if name.replace("_", "", 1) == f"{plain} {plain}" else name


def is_called(name, wanted):
    return name.startswith(wanted[:-1]) if wanted.endswith("*") else name == wanted


def has_state(node, state):
    return node.get_state_set().contains(state)


class App:
    def __init__(self, home, *files, **environment):
        self.home = Path(home)
        self.library = self.home / ".local/share/echoes/library"
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\ngtk-enable-animations=false\n")

        self.process = subprocess.Popen(
            [os.environ["ECHOES"], *map(str, files)],
            cwd=home,
            env={**os.environ, "HOME": str(home), "G_DEBUG": "fatal-warnings", **environment},
        )
        self._names = {}  # what searches have seen, by path
        self.root = wait_for(self._find_root, "the app to start")
        self.root.set_cache_mask(Atspi.Cache.ROLE | Atspi.Cache.INTERFACES)  # only what never changes
        self.focus_window()

    def _find_root(self):
        self._check_alive()
        desktop = Atspi.get_desktop(0)
        desktop.set_cache_mask(Atspi.Cache.NONE)  # clear_cache() can crash on an app that has ended
        for app in children(desktop):
            if app.get_process_id() == self.process.pid and app.get_child_count() > 0:
                return app
        return None

    def _check_alive(self):
        assert self.process.poll() is None, f"the app ended with status {self.process.returncode}"

    def focus_window(self, title="."):
        """Raise a window and give it the keyboard, as a window manager would."""

        def search():
            return xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title).split()

        self.window = wait_for(search, f"a window called {title}")[-1]
        xdotool("windowraise", self.window, "windowfocus", "--sync", self.window)

    def _find_windows(self, title):
        return [window for window in children(self.root) if window.get_name().startswith(title)]

    def _matches(self, node, path, name, roles):
        """Whether a node is the one wanted and is on screen. Its name is remembered either way."""
        self._names[path] = get_name(node)
        return (is_called(self._names[path], name) and (roles is None or node.get_role_name() in roles)
                and node.get_extents(Atspi.CoordType.WINDOW).width > 0)

    def _search(self, name, roles, order=iter):
        """Find by accessible name. A name that ends with an asterisk is a prefix."""
        self._check_alive()
        return (node for node, path in walk_on_screen(self.root, order) if self._matches(node, path, name, roles))

    def _recall(self, name, roles):
        """Look only where the name has been seen, since a search takes three calls on the bus for each widget."""
        for path in sorted(path for path, seen in self._names.items() if is_called(seen, name)):
            if (node := follow(self.root, path)) is None:
                del self._names[path]
            elif self._matches(node, path, name, roles):
                return node
        return None

    def read_window(self, title):
        """The names and descriptions of all that is in sight in one window, a line each."""
        def read(node):
            yield f"{get_name(node)}\n{node.get_description()}"
            for child in children(node):
                if child.get_component_iface() is None or child.get_extents(Atspi.CoordType.WINDOW).width > 0:
                    yield from read(child)

        return "\n".join(line for window in self._find_windows(title) for line in read(window))

    def find_all(self, name, roles=None):
        return list(self._search(name, roles))

    def find(self, name, roles=None):
        return wait_for(lambda: self._recall(name, roles) or next(self._search(name, roles), None), f"“{name}”")

    def find_toast(self, text):
        """Search from the end, where a toast is. On a busy machine it would be gone before find() got there."""
        return wait_for(lambda: next(self._search(text, None, reversed), None), f"a toast “{text}”")

    def wait_until_first(self, name, roles):
        """Wait for a row to be at the top of its list. Rows that a search hides keep their old place."""
        row = self.find(name, roles)
        wait_for(lambda: 0 <= self._get_box(row)[1] - self._get_box(row.get_parent())[1] < 20, f"“{name}” to be first")

    def wait_until_gone(self, name, roles=None):
        wait_for(lambda: not self.find_all(name, roles), f"“{name}” to go")

    def wait_for_description(self, name, description):
        wait_for(
            lambda: any(node.get_description() == description for node in self._search(name, None)),
            f"“{name}” to read “{description}”",
        )

    def press(self, name):
        """Activate a button as a screen reader does. This reaches into popovers and dialogs too."""

        def enabled():
            return next((node for node in self._search(name, BUTTONS, reversed)
                         if has_state(node, Atspi.StateType.SENSITIVE) and node.get_n_actions() > 0), None)

        wait_for(enabled, f"a button “{name}”").do_action(0)
        time.sleep(0.3)  # a button shows that it is pressed before it acts

    def click(self, name, roles=None, x=None, button=1):
        """Click in the middle of something, or x pixels from its left."""
        node = self.find(name, roles)
        box = None
        while box != (box := self._get_box(node)):  # until the layout has settled
            time.sleep(0.06)
        left, top, width, height = box
        right, down = self._get_shift(node)
        xdotool("mousemove", "--window", self.window, right + left + (width // 2 if x is None else x),
                down + top + height // 2, "click", button)
        time.sleep(0.1)

    def _get_shift(self, node):
        """How far right of and below its reported place something really is."""
        chain = [node]
        while chain[-1].get_parent().get_role_name() != "application":
            chain.append(chain[-1].get_parent())
        window = self._get_box(chain.pop())

        # With no compositor, GTK draws a frame round the window. GTK 4.8 leaves that out of its coordinates.
        if window[0] == 0:
            geometry = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", self.window).split())
            return [(int(geometry["WIDTH"]) - window[2]) // 2] * 2

        # GTK 4.22 subtracts it instead, and leaves out all padding, which shows as room round a column of children.
        shift = [-2 * window[0]] * 2
        for child, parent in zip(chain, chain[1:]):
            inner, outer = self._get_box(child), self._get_box(parent)
            x, y = ((outer[axis + 2] - inner[axis + 2]) // 2 - (inner[axis] - outer[axis]) for axis in (0, 1))
            if 0 < x <= MAX_PADDING and all(self._get_box(other)[::2] == inner[::2] for other in children(parent)):
                shift = [shift[0] + x, shift[1] + max(0, min(x, y))]  # more than x is room that the child leaves
        return shift

    @staticmethod
    def _get_box(node):
        box = node.get_extents(Atspi.CoordType.WINDOW)
        return box.x, box.y, box.width, box.height

    def scroll(self, name, notches):
        """Turn the wheel down, at the height of something and a little left of it."""
        left, top, _, height = self._get_box(self.find(name))
        xdotool("mousemove", "--window", self.window, max(20, left - 60), top + height // 2,
                "click", "--repeat", notches, "--delay", 20, 5)

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)

    def get_width(self):
        return int(dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", self.window).split())["WIDTH"])

    def keys(self, *keys):
        xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        xdotool("type", "--delay", 25, "--", text)

    def choose_file(self, title, path, button, confirm=None):
        """Answer a file chooser."""
        self.focus_window(title)
        (dialog,) = wait_for(lambda: self._find_windows(title), f"the chooser “{title}”")
        self.keys("ctrl+l")

        def entries():
            return [node for node in walk(dialog) if node.get_role_name() in ("text", "entry")
                    and has_state(node, Atspi.StateType.FOCUSED)]

        wait_for(entries, "the location entry")[0].set_text_contents(str(path))
        time.sleep(0.5)
        self.press(button)
        if confirm:
            self.press(confirm)
        wait_for(lambda: not self._find_windows(title), "the chooser to close")
        self.focus_window()

    def drop(self, *paths):
        """Drag files from another program's window to the middle of this one."""
        source = subprocess.Popen([sys.executable, Path(__file__).with_name("drag_source.py"), *paths])
        try:
            window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "Drag source").split(), "it")[0]
            time.sleep(0.5)
            xdotool("mousemove", "--window", window, 20, 20, "sleep", 0.2, "mousedown", 1)
            for step in range(1, 13):
                xdotool("sleep", 0.1, "mousemove", 20 + step * 20, 20 + step * 20)
            xdotool("sleep", 0.3, "mouseup", 1, "sleep", 1)
        finally:
            source.kill()
            source.wait()

    def screenshot(self, path):
        time.sleep(0.4)
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    def quit(self):
        self.keys("ctrl+q")
        assert self.process.wait(PATIENCE) == 0, f"the app ended with status {self.process.returncode}"

    def stop(self, how=signal.SIGKILL):
        if self.process.poll() is None:
            self.process.send_signal(how)
        return self.process.wait(PATIENCE)


class WindowTest(unittest.TestCase):
    """Each test has a home folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.library = self.home / ".local/share/echoes/library"

    def start(self, *files, **environment):
        app = App(self.home, *files, **environment)
        self.addCleanup(app.stop)
        return app

    def shelve(self, name, text):
        self.library.mkdir(parents=True, exist_ok=True)
        (self.library / name).write_text(text)
        return self.library / name

    @staticmethod
    def read(path):
        return ElementTree.parse(path).getroot()
