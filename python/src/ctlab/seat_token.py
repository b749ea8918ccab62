"""A guest's token, kept so that a script that is started again returns to its seat."""

import hashlib
import itertools
import json
import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from ctlab.task import Json

TOKEN_BYTES = 16


@contextmanager
def seat_token(hello: Json) -> Iterator[str]:
    """The first token for this code, name and label that no running script holds."""
    with ExitStack() as held:
        try:
            token = _read_or_draw(_claim(_folder_for(hello), held))
        except (OSError, RuntimeError, sqlite3.Error) as error:
            print(f"A restart will not return to this seat: {error}", file=sys.stderr)
            token = secrets.token_hex(TOKEN_BYTES)
        yield token


def _folder_for(hello: Json) -> Path:
    home = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".local/state"
    seat = json.dumps([hello["code"].lower(), hello["agent"], hello["label"]])
    folder = Path(home, "ctlab", f"guest-{hashlib.sha256(seat.encode()).hexdigest()[:16]}")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _claim(folder: Path, held: ExitStack) -> Path:
    # SQLite has the standard library's only portable file lock. It ends with the process, however that dies.
    numbers = itertools.count(1)
    while True:
        file = folder / f"token-{next(numbers)}"
        lock = held.enter_context(closing(sqlite3.connect(file.with_suffix(".lock"), timeout=0)))
        try:
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if "locked" not in str(error):
                raise
        else:
            return file


def _read_or_draw(file: Path) -> str:
    if not file.exists() or file.stat().st_size != 2 * TOKEN_BYTES:
        file.write_text(secrets.token_hex(TOKEN_BYTES), encoding="ascii")
    return file.read_text(encoding="ascii", errors="replace")
