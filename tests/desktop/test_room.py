"""A room in the real program, on loopback or in a network namespace of its own."""
import socket
import subprocess
import unittest
from pathlib import Path

from desktop import wait_for
from game import GAME, DesktopTest
from phone import Phone


class OnLoopback(DesktopTest):
    def test_the_code_on_the_screen_is_the_printed_address_and_a_phone_plays(self):
        game = self.start("--room", "127.0.0.1:0", stdout=subprocess.PIPE, text=True)
        address = game.stdout.readline().strip()
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/[\w-]{22}$")

        def scan():
            self.desktop.screenshot(picture := self.desktop.dir / "screen.png")
            return subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture],
                                  capture_output=True, text=True).stdout.strip()

        self.assertEqual(wait_for(scan, "a QR code"), address)
        with Phone(address, "Ana") as phone:
            self.desktop.click(self.desktop.find(name="^Red$")[0])
            self.desktop.click(self.desktop.find(name="^Pip$")[0])
            self.desktop.key("alt+s")
            card = phone.turn(5)["side"]
            wait_for(lambda: self.desktop.find(name=f"^{card.get('name', card['text'])}, row 2, column 2"))
            self.desktop.key("ctrl+q")
            self.assertEqual(game.wait(20), 0)
            wait_for(lambda: phone.last["stage"] == "closed")

    def test_a_port_that_is_taken_ends_the_program_with_the_reason(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            result = subprocess.run([GAME, "--room", f"127.0.0.1:{taken.getsockname()[1]}"], env=self.desktop.env,
                                    capture_output=True, text=True, timeout=60)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("is in use", result.stderr)


@unittest.skipIf(subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode, "no network namespaces")
class InItsOwnNetwork(DesktopTest):
    def start_with(self, **addresses):
        """Each name becomes a cable that leads nowhere."""
        steps = [f"ip link add {name} type veth peer name end{index}; ip address add {address}/24 dev {name}; "
                 f"ip link set {name} up; ip link set end{index} up"
                 for index, (name, address) in enumerate(addresses.items())]
        script = "; ".join(["PATH=$PATH:/usr/sbin", *steps, 'exec "$0"'])
        self.game = self.desktop.launch(["unshare", "-rn", "sh", "-ec", script, GAME])
        self.cards()

    def listening(self):
        tables = Path(f"/proc/{self.game.pid}/net").glob("tcp*")
        rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
        places = [row[1].split(":") for row in rows if row[3] == "0A"]
        return [".".join(map(str, bytes.fromhex(address)[::-1])) + f":{int(port, 16)}" for address, port in places]

    def test_it_listens_only_while_a_room_is_open_and_only_where_it_says(self):
        self.start_with(docker0="172.17.0.1", eth0="203.0.113.5", eth1="192.168.77.5")
        self.assertEqual(self.listening(), [])
        self.desktop.key("ctrl+j")
        wait_for(lambda: self.desktop.find("label", r"^192\.168\.77\.5:7247$"))
        self.assertEqual(self.listening(), ["192.168.77.5:7247"])
        self.desktop.key("alt+c")
        wait_for(lambda: not self.listening())

    def test_a_public_address_is_never_taken_unasked(self):
        self.start_with(eth0="203.0.113.5")
        self.desktop.key("ctrl+j")
        wait_for(lambda: self.desktop.find("label", "not in a local network"))
        self.assertEqual(self.listening(), [])
