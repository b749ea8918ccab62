"""What an agent can do."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from ctlab.claims import Claim
from ctlab.talk import one_line
from ctlab.task import Option, Terms

DialogueKind = Literal["ask-reason", "inform", "withhold", "attack", "concede", "insist"]
ActKind = Literal["offer", "pass", "accept", "reject", "walk-away", "talk"] | DialogueKind
Feeling = Literal["pleased", "hopeful", "surprised", "worried", "disappointed", "angry"]


@dataclass(frozen=True)
class Act:
    kind: ActKind
    terms: Terms = field(default_factory=dict, hash=False)
    signal: Feeling | None = None
    claim: Claim | None = None
    text: str = ""

    def saying(self, text: str) -> Act:
        """This act, after a message to the other side. The message is dropped unless there is `Turn.chat`."""
        return replace(self, text=one_line(text))

    def signalling(self, feeling: Feeling) -> Act:
        """This act, after a signal to the other side. The signal is dropped unless `Turn.may_signal`."""
        if feeling not in get_args(Feeling):
            raise ValueError(f"{feeling!r} is no feeling; choose from {', '.join(get_args(Feeling))}")
        return replace(self, signal=feeling)

    @staticmethod
    def offer(option: Option) -> Act:
        return Act.no_offer() if option.no_deal else Act("offer", option.terms)

    @staticmethod
    def offer_price(amount: float) -> Act:
        """The final offer in haggling. `Listing.nearest` gives an amount that can be offered."""
        return Act("offer", {"price": float(amount)})

    @staticmethod
    def talk(text: str) -> Act:
        """In haggling: writes a message, and hands the turn over."""
        return Act("talk").saying(text)

    @staticmethod
    def no_offer() -> Act:
        return Act("pass")

    @staticmethod
    def accept() -> Act:
        return Act("accept")

    @staticmethod
    def reject() -> Act:
        return Act("reject")

    @staticmethod
    def walk_away() -> Act:
        return Act("walk-away")

    @staticmethod
    def ask_reason() -> Act:
        return Act("ask-reason")

    @staticmethod
    def attack(alternative: Option) -> Act:
        """Meets the other side's claim in another way. If they concede, that is the deal."""
        return Act("attack", alternative.terms)

    @staticmethod
    def doubt() -> Act:
        return Act("attack")
