"""Plays as a child process of a tournament or a study, in JSON lines on standard input and output."""

import json
import os
import sys
from collections.abc import Callable
from typing import TextIO

from ctlab.agent import Agent, Player
from ctlab.task import Json
from ctlab.turn import TurnReader

PROTOCOL = 1


def serve(make: Callable[[], Agent]) -> None:
    requests, answers = _take_standard_streams()

    def send(message: Json) -> None:
        print(json.dumps(message), file=answers, flush=True)

    first = requests.readline()
    if not first:
        sys.exit(
            "ctlab starts this agent from a tournament or study file. To join a session, give its address."
        )
    start = json.loads(first)
    if start["protocol"] != PROTOCOL:
        sys.exit(
            f"ctlab speaks protocol {start['protocol']}, and this package {PROTOCOL}; install its package"
        )
    player = Player(make, start["seed"])
    answers.write("\n")  # Ends a line that something printed while the script loaded.
    send({"type": "ready", "protocol": PROTOCOL})
    reader = TurnReader()
    for line in requests:
        request = json.loads(line)
        turn = reader.read(request)
        send(player.act(turn) if request["type"] == "turn" else player.observe(turn))


def _take_standard_streams() -> tuple[TextIO, TextIO]:
    """Keeps them for the protocol, so that what the agent or a C library prints goes to standard error."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return requests, answers
