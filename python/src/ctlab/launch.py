"""One script for both ways of playing: as ctlab's child process, and as a guest of a running server."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ctlab import child
from ctlab.agent import Agent

_SCHEMES = ("ws://", "wss://")


def run(make: Callable[[], Agent], arguments: Sequence[str] | None = None) -> None:
    """Plays `make()` to the end. `make` is your class, or a function that returns an agent.

    It joins a session if `arguments`, by default the command line's, hold an address or `--code`.
    Otherwise they are the script's own, and ctlab is expected on standard input.
    """
    words = sys.argv[1:] if arguments is None else list(arguments)
    joins = any(word.startswith((*_SCHEMES, "--code=")) or word in ("--code", "--help") for word in words)
    if joins or sys.stdin.isatty():
        # The address goes first, so that the value of an option of the script's own is not taken for it.
        _join(make, sorted(words, key=lambda word: not word.startswith(_SCHEMES)))
    else:
        child.serve(make)


def _join(make: Callable[[], Agent], words: list[str]) -> None:
    # A child process starts sooner without the WebSocket library.
    from ctlab.guest import join
    from ctlab.link import JoinError

    parser = argparse.ArgumentParser(
        description="Joins a running session. A tournament or study file starts it without an address.",
        allow_abbrev=False,
    )
    parser.add_argument("address", help="as ctlab serve prints it, such as ws://127.0.0.1:8080")
    parser.add_argument("--code", required=True, help="the session's code")
    parser.add_argument("--name", default=Path(sys.argv[0]).stem, help="the agent's name in the data")
    parser.add_argument("--label", help="the seat's name on the console")
    parser.add_argument("--seed", type=int, default=1, help="for the draws of the agent's constructor")
    parser.add_argument("--patience", type=float, default=120, help="seconds to keep trying to connect")
    options = parser.parse_known_args(words)[0]
    hello = {"code": options.code, "agent": options.name, "label": options.label}
    try:
        join(make, options.address, hello, options.seed, options.patience)
    except JoinError as error:
        sys.exit(f"{parser.prog}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
