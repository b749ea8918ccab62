"""The class to derive from, and the guard that turns its exceptions into forfeits."""

import json
import random
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from ctlab.act import Act
from ctlab.claims import Claim
from ctlab.task import Json
from ctlab.turn import Turn

MAX_REASON_LENGTH = 300


class Agent(ABC):
    """Plays one seat. An exception in any method forfeits that round, and the agent goes on."""

    @abstractmethod
    def act(self, turn: Turn) -> Act:
        """Returns an act whose kind is in `turn.legal`."""

    def explain(self, turn: Turn) -> Claim | None:
        """The other side asks for the reason behind this seat's offer. None withholds it."""
        return None

    def concedes(self, turn: Turn) -> bool:
        """The other side attacks that reason: with `turn.alternative`, or else with a doubt."""
        alternative, offer = turn.alternative, turn.offer
        return bool(alternative and offer and alternative.own >= max(offer.own, turn.no_deal))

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
            act = self._choose(turn)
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
        if act.claim:
            message["claim"] = asdict(act.claim)
        remarks: list[Json] = []
        if act.signal and turn.may_signal:
            remarks.append({"type": "emotion", "feeling": act.signal})
        if act.text and turn.chat:
            # Cutting it short could change a price.
            if len(act.text) > turn.chat.length:
                return forfeit(
                    f"the message has {len(act.text)} characters, and turn.chat.length is {turn.chat.length}"
                )
            remarks.append({"type": "message", "text": act.text})
        return message | {"remarks": remarks} if remarks else message

    def _choose(self, turn: Turn) -> Act:
        if "insist" in turn.legal:
            return Act("concede" if self._agent.concedes(turn) else "insist")
        if "withhold" not in turn.legal:
            return self._agent.act(turn)
        claim = self._agent.explain(turn)
        if claim is None:
            return Act("withhold")
        if not isinstance(claim, Claim):
            raise TypeError("explain() must return a Claim, such as one of turn.true_claims, or None")
        return Act("inform", claim=Claim(claim.kind, int(claim.subject), int(claim.detail)))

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
    stack = traceback.extract_tb(error.__traceback__)
    frames = [frame for frame in stack if frame.filename != __file__] or stack
    # The deepest line in the agent's own file says more than one inside a library.
    place = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    return forfeit(f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {error}")


def _seed_random_module(seed: int) -> None:
    """So that an agent which calls `random.choice` repeats too. The stream is not that of `Turn.random`."""
    random.seed(f"module {seed}")
