"""A desktop portal that asks for dark, and for high contrast once a line comes on its standard input."""
import sys

from gi.repository import Gio, GLib

PATH, SETTINGS = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
GROUP = "org.freedesktop.appearance"
INTERFACE = f"""<node><interface name="{SETTINGS}"><method name="ReadAll">
    <arg type="as" direction="in"/><arg type="a{{sa{{sv}}}}" direction="out"/></method></interface></node>"""


def read_all(*arguments):
    arguments[-1].return_value(GLib.Variant("(a{sa{sv}})", [{GROUP: {"color-scheme": GLib.Variant("u", 1)}}]))


def change(*_):
    bus.emit_signal(None, PATH, SETTINGS, "SettingChanged",
                    GLib.Variant("(ssv)", [GROUP, "contrast", GLib.Variant("u", 1)]))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], read_all)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, change)
GLib.MainLoop().run()
