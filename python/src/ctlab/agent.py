"""The class to derive from, and the guard that turns its exceptions into forfeits."""

import json
import random
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from ctlab.task import Json
from ctlab.turn import Act, Turn

MAX_REASON_LENGTH = 300


class Agent(ABC):
    """Plays one seat. An exception in either method forfeits that round, and the agent goes on."""

    @abstractmethod
    def act(self, turn: Turn) -> Act:
        """Returns an act whose kind is in `turn.legal`."""

    def observe(self, turn: Turn) -> None:  # noqa: B027 (overriding it is optional)
        """Is given each round of this seat as it ended, with `turn.ending`."""


class Player:
    """An agent whose every answer is a message."""

    def __init__(self, make: Callable[[], Agent], seed: int) -> None:
        _seed_random_module(seed)
        self._agent = make()

    def act(self, turn: Turn) -> Json:
        _seed_random_module(turn.seed)
        try:
            act = self._agent.act(turn)
        except Exception as error:
            return _forfeit_for(error)
        if not isinstance(act, Act):
            # Not the value, so that one mistake has one reason in every round.
            what = "None" if act is None else f"a value of type {type(act).__name__}"
            return forfeit(f"act() returned {what}; return an Act, such as Act.offer(option)")
        if act.kind not in turn.legal:
            return forfeit(f"{act.kind} is not legal now, only {' or '.join(turn.legal)}")
        try:
            message: Json = json.loads(json.dumps({**act.terms, "type": "act", "act": act.kind}))
        except (TypeError, ValueError) as error:
            return forfeit(f"the act has no valid terms ({error}); use Act.offer with one of turn.options")
        if act.signal and turn.may_signal:
            message["remarks"] = [{"type": "emotion", "feeling": act.signal}]
        return message

    def observe(self, turn: Turn) -> Json:
        _seed_random_module(turn.seed)
        try:
            self._agent.observe(turn)
        except Exception as error:
            return _forfeit_for(error)
        return {"type": "ok"}


def forfeit(reason: str) -> Json:
    # A lone surrogate, as in the name of a file that is not UTF-8, would not be valid JSON.
    return {"type": "forfeit", "reason": reason[:MAX_REASON_LENGTH].encode(errors="replace").decode()}


def _forfeit_for(error: Exception) -> Json:
    traceback.print_exception(error)
    frames = traceback.extract_tb(error.__traceback__)[1:] or traceback.extract_tb(error.__traceback__)
    # The deepest line in the agent's own file says more than one inside a library.
    place = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    return forfeit(f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {error}")


def _seed_random_module(seed: int) -> None:
    """So that an agent which calls `random.choice` repeats too. The stream is not that of `Turn.random`."""
    random.seed(f"module {seed}")
