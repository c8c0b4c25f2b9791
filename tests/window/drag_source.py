"""A small window from which files can be dragged, standing in for a file manager."""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = "".join(f"{Gio.File.new_for_path(path).get_uri()}\r\n" for path in sys.argv[1:])
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(uris.encode()))
window = Gtk.Window(title="Drag source", decorated=False, default_width=80, default_height=80)
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
