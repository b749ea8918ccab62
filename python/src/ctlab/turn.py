"""What an agent is told. The JSON forms are those of docs/wire.md."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Literal

from ctlab.act import Act, ActKind, Feeling
from ctlab.claims import Claim, meets, true_claims
from ctlab.talk import ChatLimits, Listing, Message, read_chat_limits, read_listing, read_messages
from ctlab.task import Issue, Json, Option, Task, read_task, terms_in

Side = Literal["proposer", "responder"]
Fate = Literal["agreed", "rejected", "no-offer", "timeout", "dropout", "walked-away", "deadline"]


@dataclass(frozen=True)
class Move:
    by: Side
    act: Act


@dataclass(frozen=True)
class Signal:
    by: Side
    after: int
    """So many moves."""
    feeling: Feeling


@dataclass(frozen=True)
class Ending:
    """What the study's feedback settings hide is None. The scores are discounted."""

    fate: Fate | None
    by: Side | None
    """Who ran out of time, or left."""
    own: float | None
    other: float | None
    deal: Option | None = None
    """What a negotiation agreed on."""
    price: float | None = None
    """In place of `deal`, in haggling."""


@dataclass(frozen=True)
class Turn:
    """All that this seat knows of a round."""

    side: Side
    _task: Task = field(repr=False)
    history: tuple[Move, ...] = ()
    legal: tuple[ActKind, ...] = ()
    ending: Ending | None = None
    view: Literal["task", "table", "task-with-payoffs"] = "table"
    partner: int = 0
    """Equal in two rounds only if a person in this seat would know that the partner is the same."""
    seed: int = 0
    protocol: Literal["one-shot", "alternating", "reasons", "haggling"] = "one-shot"
    truthful: bool = True
    """Claims must be true, and alternatives must meet them."""
    private: bool = False
    """The other side's scores are not known."""
    progress: float = 0
    """From 0 in a negotiation's first turn to 1 in its last, or when its time runs out."""
    turns_left: int | None = None
    """Of both sides, with this one. None without a deadline in turns."""
    discount: float = 1
    """The share of a score that is left at the deadline; in Colored Trails, of a benefit."""
    may_signal: bool = False
    signals: tuple[Signal, ...] = ()
    """Of both sides in this round, in order."""
    chat: ChatLimits | None = None
    """None if the round has no chat."""
    messages: tuple[Message, ...] = ()
    """Of both sides in this round, in order."""
    listing: Listing | None = None
    """In haggling, where there are no options. The proposer is the buyer."""

    @property
    def other_signal(self) -> Feeling | None:
        """The other side's last signal since this seat last moved."""
        fresh = [signal for signal in self.signals if self._is_unanswered(signal)]
        return fresh[-1].feeling if fresh else None

    @property
    def unanswered(self) -> tuple[str, ...]:
        """What the other side has written since this seat last moved."""
        return tuple(message.text for message in self.messages if self._is_unanswered(message))

    @property
    def price(self) -> float | None:
        """The final offer in haggling, once there is one."""
        prices = (move.act.terms["price"] for move in self.history if "price" in move.act.terms)
        return next(map(float, prices), None)

    @property
    def options(self) -> Sequence[Option]:
        return self._task.options

    @property
    def ranked(self) -> Sequence[Option]:
        """The options that change something, from this seat's best to its worst."""
        return self._task.ranked

    def at_least(self, score: float) -> Sequence[Option]:
        """The start of `ranked`: those worth `score` or more to this seat."""
        return self.ranked[: bisect_right(self.ranked, -score, key=lambda option: -option.own)]

    def bid(self, values: Mapping[str, object]) -> Option:
        """The option with this value for each issue, both by name."""
        return self._task.bid(values)

    @property
    def issues(self) -> tuple[Issue, ...]:
        """Of a domain, in the task views."""
        return self._task.issues

    @property
    def game(self) -> Json | None:
        """Of Colored Trails, in the task views: the board and the chips, as in a game file."""
        return self._task.game

    @property
    def no_deal(self) -> float:
        """This seat's score without a deal, undiscounted."""
        return self._task.no_deal

    @cached_property
    def random(self) -> Random:
        """Draws that repeat when the tournament or session is run again with the same seed."""
        return Random(self.seed)

    @cached_property
    def offer(self) -> Option | None:
        """The latest offer of the round, by either side."""
        latest = next((move for move in reversed(self.history) if move.act.kind == "offer"), None)
        return self._task.find(latest.act.terms) if latest else None

    @cached_property
    def own_offers(self) -> tuple[Option, ...]:
        return self._offers(own=True)

    @cached_property
    def other_offers(self) -> tuple[Option, ...]:
        return self._offers(own=False)

    @property
    def goals(self) -> tuple[Json, ...]:
        """Of link exchange: the goal graph, with what each goal is worth to this seat."""
        return self._task.goals

    @property
    def questions_asked(self) -> int:
        """By this seat in this round."""
        return sum(move == Move(self.side, Act.ask_reason()) for move in self.history)

    @property
    def claim(self) -> Claim | None:
        """The other side's latest reason in this round."""
        theirs = (move.act.claim for move in reversed(self.history) if move.by != self.side)
        return next(filter(None, theirs), None)

    @cached_property
    def true_claims(self) -> tuple[Claim, ...]:
        """Reasons that this seat can give truthfully, the weightiest first. On a board, its goal."""
        offers = (move.act for move in reversed(self.history) if move.by != self.side)
        theirs = next((self._task.find(act.terms) for act in offers if act.kind == "offer"), None)
        return true_claims(self._task, self.side, theirs)

    @property
    def alternative(self) -> Option | None:
        """What the last move, an attack, suggests. None after a doubt."""
        attacked = self.history and self.history[-1].act.kind == "attack"
        return self._task.find(self.history[-1].act.terms) if attacked else None

    def alternatives(self) -> Iterator[Option]:
        """Options that meet `claim` and beat the offer and no deal, best first; none unless it may attack."""
        claim, offer = self.claim, self.offer
        if "attack" not in self.legal or not claim or not offer:
            return
        claimant = self.history[-1].by
        for option in self.ranked:
            if option.own <= max(offer.own, self.no_deal):
                return
            if meets(self._task, claimant, claim, offer, option):
                yield option

    def _is_unanswered(self, aside: Signal | Message) -> bool:
        return aside.by != self.side and all(move.by != self.side for move in self.history[aside.after :])

    def _offers(self, own: bool) -> tuple[Option, ...]:
        found = (self._task.find(move.act.terms) for move in self.history if (move.by == self.side) == own)
        return tuple(option for option in found if option)


def _read_move(move: Json) -> Move:
    said = move.get("claim")
    claim = Claim(said["kind"], said["subject"], said.get("detail", 0)) if said else None
    return Move(move["by"], Act(move["act"], terms_in(move), claim=claim))


class TurnReader:
    """Reads the views of one seat, and keeps the task for as long as it is the same."""

    def __init__(self) -> None:
        self._source: list[object] = []
        self._task = Task({})

    def read(self, message: Json) -> Turn:
        """`message` is a child process's request, or a guest's page."""
        view = message["view"]
        course = view.get("course") or {}
        source = [
            *map(view.get, ("game", "brief", "options", "graph")),
            *map(course.get, ("no_deal", "other_no_deal")),
        ]
        if not message.get("same_task") and source != self._source:
            self._source, self._task = source, read_task(view)
        return Turn(
            side=view["side"],
            _task=self._task,
            history=tuple(map(_read_move, view["history"])),
            legal=tuple(view["legal"]),
            ending=self._ending(view.get("ending")),
            view=view["kind"],
            partner=message.get("partner", 0),
            seed=message.get("seed", 0),
            protocol=course.get("protocol", "one-shot"),
            truthful=course.get("truthful", True),
            private=view.get("private", False),
            progress=course.get("progress", 0),
            turns_left=course["turns"] - course["turns_used"] if "turns" in course else None,
            discount=course.get("discount", 1),
            may_signal=view.get("channels", {}).get("emotions", False),
            signals=tuple(
                Signal(aside["by"], aside["after"], aside["remark"]["feeling"])
                for aside in view.get("asides", ())
                if aside["remark"]["type"] == "emotion"
            ),
            chat=read_chat_limits(view),
            messages=read_messages(view),
            listing=read_listing(view),
        )

    def _ending(self, ending: Json | None) -> Ending | None:
        if ending is None:
            return None
        deal = self._task.find(terms_in(ending["deal"])) if "deal" in ending else None
        scores = ending.get("own"), ending.get("other")
        return Ending(
            ending.get("fate"), ending.get("by"), *scores, deal, ending.get("deal", {}).get("price")
        )
