"""A player in a room, with no browser."""
import json
import threading
from urllib.parse import urlsplit

import websocket

from desktop import wait_for


class Phone:
    def __init__(self, address, name, code=""):
        self.last = {}
        self._socket = websocket.create_connection(
            address.replace("http", "ws", 1), origin=f"http://{urlsplit(address).netloc}", http_no_proxy=["*"])
        self._socket.settimeout(1)
        self._socket.send(json.dumps({"name": name, "emoji": "🐼", "code": code}))
        self._is_leaving = False
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()
        wait_for(lambda: self.last, "the room's answer")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._is_leaving = True
        self._thread.join()
        self._socket.shutdown()

    def _listen(self):
        while not self._is_leaving:
            try:
                self.last = json.loads(self._socket.recv()) or self.last
            except websocket.WebSocketTimeoutException:
                self._socket.send("{}")
            except (OSError, websocket.WebSocketException):
                return

    def turn(self, position):
        """Returns the card, once it is face up."""
        board = wait_for(lambda: self.last.get("game"), "a game")["board"]
        self._socket.send(json.dumps({"board": board, "press": position}))
        return wait_for(lambda: self.last["game"]["view"]["cards"][position], "the card")
