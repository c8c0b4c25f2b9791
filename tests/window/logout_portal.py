"""Stands in for the desktop's Inhibit portal. On a line of input it asks to log out, and prints the answer."""

import itertools
import sys

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
REQUEST = PATH + "/request/1"
RUNNING, QUERY_END = 1, 2

inhibit, request = Gio.DBusNodeInfo.new_for_xml("""<node>
<interface name="org.freedesktop.portal.Inhibit">
  <method name="CreateMonitor"><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/></method>
  <method name="QueryEndResponse"><arg type="o"/></method>
  <property name="version" type="u" access="read"/>
</interface>
<interface name="org.freedesktop.portal.Request"><method name="Close"/></interface></node>""").interfaces


def answer(bus, sender, path, interface, method, arguments, call):
    call.return_value(GLib.Variant("(o)", (REQUEST,)) if method in ("CreateMonitor", "Inhibit") else None)
    if method == "CreateMonitor":
        sessions.append(f"{PATH}/session/{sender[1:].replace('.', '_')}/{arguments[1]['session_handle_token']}")
    print(method, flush=True)


def log_out(*_):
    for session, number in itertools.product(sessions, [RUNNING, QUERY_END]):  # only a change of state counts
        state = {"screensaver-active": GLib.Variant("b", False), "session-state": GLib.Variant("u", number)}
        bus.emit_signal(None, PATH, inhibit.name, "StateChanged", GLib.Variant("(oa{sv})", (session, state)))
    return bool(sys.stdin.readline())


sessions = []
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, inhibit, answer, lambda *_: GLib.Variant("u", 3))
bus.register_object(REQUEST, request, answer)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("Ready", flush=True))
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, log_out)
GLib.timeout_add_seconds(60, sys.exit)  # so that a test which waits for a line fails, and does not hang
GLib.MainLoop().run()
