"""A guest's connection to the server (docs/wire.md). A thread of its own keeps it while the agent thinks."""

import json
import sys
import threading
import time
from collections.abc import Sequence
from queue import Queue

from websockets.exceptions import ConnectionClosed, InvalidURI, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ctlab.task import Json

WIRE = 1
SILENCE_SECONDS = 10
RETRY_SECONDS = 0.5


class JoinError(Exception):
    """The server cannot be reached, or has sent the guest away."""


class Link:
    def __init__(self, address: str, hello: Json, patience: float) -> None:
        self._address = address
        self._hello = {"type": "hello", "wire": WIRE, **hello}
        self._patience = patience
        self._screens: Queue[Json | Exception] = Queue()
        self._lost_at: float | None = None

        self._lock = threading.Lock()
        self._socket: ClientConnection | None = None
        self._screen: Json = {}
        self._sequence = 0
        self._command: Json | None = None
        self._remarks: list[Json] = []
        self._sent = False
        threading.Thread(target=self._keep_connected, daemon=True).start()

    def next_screen(self) -> Json:
        """The last is the end page."""
        screen = self._screens.get()
        if isinstance(screen, Exception):
            raise screen
        return screen

    def is_past(self, step: int) -> bool:
        with self._lock:
            return bool(self._screen) and self._screen["step"] != step

    def answer(self, step: int, action: Json, remarks: Sequence[Json] = ()) -> None:
        """Sends it as soon as it can count, and again after a pause or a reconnect, while the step lasts.

        The remarks go before it, and only once.
        """
        with self._lock:
            self._remarks = list(remarks)
            self._command, self._sent = {"type": "command", "step": step, "action": action}, False
            self._flush()

    def _flush(self) -> None:
        if self._sent or not self._command or not self._socket or self._screen.get("paused"):
            return
        if self._command["step"] != self._screen.get("step"):
            return
        said = [{"type": "say", "remark": remark} for remark in self._remarks]
        self._remarks = []
        try:
            for action in [*said, self._command["action"]]:
                self._sequence += 1
                self._socket.send(json.dumps({**self._command, "action": action, "sequence": self._sequence}))
        except ConnectionClosed:
            return
        self._sent = True

    def _keep_connected(self) -> None:
        try:
            while not self._try_connection():
                time.sleep(RETRY_SECONDS)
        except Exception as error:
            self._screens.put(error)

    def _try_connection(self) -> bool:
        """True once the session has ended for this seat."""
        try:
            with connect(self._address, proxy=None, ping_interval=None, max_size=None) as socket:
                socket.send(json.dumps(self._hello))
                while self._take(socket, json.loads(socket.recv(SILENCE_SECONDS))):
                    pass
                return True
        except (InvalidURI, ValueError) as error:
            raise JoinError(f"{error}; give the address as ctlab serve prints it") from None
        except (OSError, WebSocketException) as error:
            with self._lock:
                self._socket, self._screen, self._sent = None, {}, False
            if self._lost_at is None:
                self._lost_at = time.monotonic()
                print(f"No connection to {self._address}; trying for {self._patience:g} s", file=sys.stderr)
            if time.monotonic() - self._lost_at >= self._patience:
                raise JoinError(f"cannot reach {self._address}: {error}") from None
            return False

    def _take(self, socket: ClientConnection, message: Json) -> bool:
        """False after the end page."""
        match message["type"]:
            case "ping":
                socket.send('{"type": "pong"}')
            case "welcome":
                self._hello["session"] = message["session"]
                self._lost_at = None
                with self._lock:
                    self._socket, self._sequence = socket, message["sequence"]
                print(f"Joined as seat {message['label']}", file=sys.stderr)
            case "screen":
                with self._lock:
                    self._screen = message
                    self._sent = self._sent and not message.get("paused")
                    self._flush()
                self._screens.put(message)
                return bool(message["page"]["type"] != "end")
            case "receipt" if "refusal" in message:
                print(f"The server refused: {message['refusal']}", file=sys.stderr)
            case "goodbye":
                detail = f": {message['detail']}" if message.get("detail") else ""
                raise JoinError(f"the server sent this agent away ({message['reason']}){detail}")
        return True
