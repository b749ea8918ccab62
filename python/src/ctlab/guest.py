"""Plays a seat of a running session, from another machine if need be."""

import sys
from collections.abc import Callable

from ctlab.agent import Agent, Player
from ctlab.link import Link
from ctlab.seat_token import seat_token
from ctlab.task import Json
from ctlab.turn import TurnReader


def join(make: Callable[[], Agent], address: str, hello: Json, seed: int, patience: float) -> None:
    """Returns at the end of the session. Raises JoinError."""
    player = Player(make, seed)
    with seat_token(hello) as token:
        _play(player, Link(address, {**hello, "token": token}, patience))


def _play(player: Player, link: Link) -> None:
    answered = None
    reader = TurnReader()
    while (screen := link.next_screen())["page"]["type"] != "end":
        page, step = screen["page"], screen["step"]
        if page["type"] != "round" or step == answered:
            continue
        turn = reader.read(page)
        if turn.ending:
            action = player.observe(turn)
        elif turn.legal and not link.is_past(step):
            action = player.act(turn)
        else:
            continue
        answered = step
        if action["type"] == "forfeit":
            print(f"Period {page['period']}: forfeit: {action['reason']}", file=sys.stderr)
        remarks = action.pop("remarks", ())
        link.answer(step, {"type": "continue"} if action["type"] == "ok" else action, remarks)
    print(f"The session has ended for this seat: {screen['page']['reason']}", file=sys.stderr)
