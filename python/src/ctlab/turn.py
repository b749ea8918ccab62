"""What an agent is told, and what it can do. The JSON forms are those of docs/wire.md."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal

Json = dict[str, Any]
Side = Literal["proposer", "responder"]
ActKind = Literal["offer", "pass", "accept", "reject"]
Terms = Mapping[str, str | int]


@dataclass(frozen=True)
class Option:
    """An outcome that can be offered."""

    terms: Terms = field(hash=False)
    """`give` and `take`, from the proposer's side; or in the table view, `cell`."""
    own: float
    """The score of this seat."""
    other: float
    own_benefit: float
    """The score of this seat, less its score without a deal."""
    other_benefit: float
    no_deal: bool = False
    """Offering it is the same as making no offer."""


@dataclass(frozen=True)
class Act:
    kind: ActKind
    terms: Terms = field(default_factory=dict, hash=False)

    @staticmethod
    def offer(option: Option) -> Act:
        return Act.no_offer() if option.no_deal else Act("offer", option.terms)

    @staticmethod
    def no_offer() -> Act:
        return Act("pass")

    @staticmethod
    def accept() -> Act:
        return Act("accept")

    @staticmethod
    def reject() -> Act:
        return Act("reject")


@dataclass(frozen=True)
class Move:
    by: Side
    act: Act


@dataclass(frozen=True)
class Ending:
    """What the study's feedback settings hide is None."""

    fate: Literal["agreed", "rejected", "no-offer", "timeout", "dropout"] | None
    by: Side | None
    """Who ran out of time, or left."""
    own: float | None
    other: float | None


@dataclass(frozen=True)
class Turn:
    """All that this seat knows of a round."""

    side: Side
    options: tuple[Option, ...]
    history: tuple[Move, ...] = ()
    legal: tuple[ActKind, ...] = ()
    ending: Ending | None = None
    view: Literal["task", "table", "task-with-payoffs"] = "table"
    game: Json | None = None
    """In the task views: the board and the chips, as in a game file."""
    partner: int = 0
    """Equal in two rounds only if a person in this seat would know that the partner is the same."""
    seed: int = 0

    @cached_property
    def random(self) -> Random:
        """Draws that repeat when the tournament or session is run again with the same seed."""
        return Random(self.seed)

    @cached_property
    def offer(self) -> Option | None:
        """The latest offer of the round, by either side."""
        offers = [move.act.terms for move in self.history if move.act.kind == "offer"]
        return (
            next((option for option in self.options if option.terms == offers[-1]), None) if offers else None
        )


def _terms(message: Json) -> Terms:
    return {key: message[key] for key in ("give", "take", "cell") if key in message}


def _options(options: list[Json]) -> tuple[Option, ...]:
    without = next((each for each in options if each.get("no_deal")), {"own": 0, "other": 0})
    return tuple(
        Option(
            terms=_terms(each),
            own=each["own"],
            other=each["other"],
            own_benefit=each["own"] - without["own"],
            other_benefit=each["other"] - without["other"],
            no_deal=each.get("no_deal", False),
        )
        for each in options
    )


def read_turn(view: Json, partner: int, seed: int) -> Turn:
    ending = view.get("ending")
    return Turn(
        side=view["side"],
        options=_options(view.get("options", [])),
        history=tuple(Move(move["by"], Act(move["act"], _terms(move))) for move in view["history"]),
        legal=tuple(view["legal"]),
        ending=None if ending is None else Ending(*map(ending.get, ("fate", "by", "own", "other"))),
        view=view["kind"],
        game=view.get("game"),
        partner=partner,
        seed=seed,
    )
