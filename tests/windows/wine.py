"""An empty Wine prefix on a private desktop. It needs the system that scripts/windows/system.sh describes."""
import json
import re
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/desktop"))

from desktop import Desktop, Node, wait_for  # noqa: E402

BUILD = SOURCE / "build/windows"
BUTTON = 50000  # UI Automation's number for it


class Control(namedtuple("Control", "kind name focused focusable extents")):
    centre = Node.centre


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


# For programs that run where they were built.
LIBRARIES = {"WINEPATH": ";".join(map(windows_path, [
    "/windows/prefix/bin", "/usr/x86_64-w64-mingw32/lib", *Path("/usr/lib/gcc/x86_64-w64-mingw32").glob("*-posix")]))}


def package(ending):
    return next((SOURCE / "build/package").glob(f"memory-game-*-windows{ending}"))


def prefix_settings(folder):
    """Wine does not download anything, add to the menus, wait in its debugger after a crash, or use real speakers."""
    return {"WINEPREFIX": str(folder), "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv="}


class Wine(Desktop):
    def __init__(self, speakers=None, **options):
        super().__init__(**options)
        self._speakers = speakers or {}

    def start(self):
        super().start()
        prefix = self.dir / "prefix"
        prefix.mkdir()
        self.env.update(prefix_settings(prefix), **self._speakers)
        del self.env["QT_QPA_PLATFORM"], self.env["TMPDIR"]  # with which Debian's Wine crashes
        # Wine shuts down whenever its last program ends, and whatever starts just then is held up.
        keeper = self._spawn(["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._read_line(keeper, timeout=120)
        self.drive = prefix / "drive_c"
        self.app_data = next(self.drive.glob("users/*/AppData/Local"))
        return self

    def close(self):
        if self.env and "WINEPREFIX" in self.env:
            subprocess.run(["wineserver", "--kill"], env=self.env)  # and with it, what runs in this prefix
        super().close()

    def run(self, *command, env=None, timeout=300):
        """Its output goes through files, because a service that it starts would keep a pipe open."""
        with open(self.dir / "out", "w+", encoding="utf-8", errors="replace") as out, \
                open(self.dir / "err", "w+", encoding="utf-8", errors="replace") as err:
            code = subprocess.run(["wine", *map(str, command)], env={**self.env, **(env or {})}, timeout=timeout,
                                  stdin=subprocess.DEVNULL, stdout=out, stderr=err, cwd=self.dir).returncode
            out.seek(0)
            err.seek(0)
            return subprocess.CompletedProcess(command, code, out.read(), err.read())

    def begin(self, *command, env=None, **popen):
        return self.launch(["wine", *command], {"WINEDEBUG": "-all,fixme+uiautomation", **(env or {})}, wait=False,
                           cwd=self.dir, **popen)

    def probe(self, *arguments):
        return self.run(BUILD / "probe.exe", *arguments, env=LIBRARIES, timeout=60)

    def controls(self, name=""):
        found = [Control(*json.loads(line)) for line in self.probe("tree").stdout.splitlines()]
        return [control for control in found if re.search(name, control.name or "")]

    def see(self, name):
        try:
            return wait_for(lambda: self.controls(name), name, 40)
        except TimeoutError:
            raise AssertionError(f"No {name!r} among {[control.name for control in self.controls()]}") from None

    def announcements(self):
        """Wine hands them to no client, but logs each."""
        return re.findall(r'UiaRaiseNotificationEvent \(\w+, \d, \d, L"(.*?)"', (self.dir / "wine.log").read_text())

    def set_value(self, key, name, value):
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.run("reg", "add", key, *(["/v", name] if name else ["/ve"]), "/t", kind, "/d", value, "/f")

    def pixels(self, x, y, width, height):
        return subprocess.check_output(["import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}",
                                        "-depth", "8", "rgb:-"], env=self.env)
