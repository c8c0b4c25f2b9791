"""Stands in for GNOME's session manager. On a line of input it asks to log out, and prints the answer."""

import sys

from gi.repository import Gio, GLib

NAME, PATH, CLIENT = "org.gnome.SessionManager", "/org/gnome/SessionManager", "/org/gnome/SessionManager/Client"

manager, client = Gio.DBusNodeInfo.new_for_xml(f"""<node>
<interface name="{NAME}">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface>
<interface name="{NAME}.ClientPrivate">
  <method name="EndSessionResponse"><arg type="b"/><arg type="s"/></method>
</interface></node>""").interfaces


def answer(bus, sender, path, interface, method, arguments, call):
    replies = {"RegisterClient": GLib.Variant("(o)", (CLIENT,)), "Inhibit": GLib.Variant("(u)", (1,))}
    call.return_value(replies.get(method))
    if method == "RegisterClient" and "Echoes" in arguments[0]:  # the accessibility bus registers too
        echoes.add(sender)
    if sender in echoes:
        print(method, flush=True)


def log_out(*_):
    bus.emit_signal(None, CLIENT, client.name, "QueryEndSession", GLib.Variant("(u)", (0,)))
    return bool(sys.stdin.readline())


echoes = set()
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, manager, answer)
bus.register_object(CLIENT, client, answer)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("Ready", flush=True))
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, log_out)
GLib.MainLoop().run()
