"""Chat, and the listing over whose price two sides haggle."""

from __future__ import annotations

from dataclasses import dataclass, fields
from math import floor
from typing import Literal

from ctlab.task import Json

_MOST_STEPS = 100_000


@dataclass(frozen=True)
class Message:
    by: Literal["proposer", "responder"]
    after: int
    """So many moves."""
    text: str


@dataclass(frozen=True)
class ChatLimits:
    length: int
    """Of a message, in characters."""
    per_minute: int
    """The first message of one's own turn is never too early."""


@dataclass(frozen=True)
class Listing:
    title: str
    price: float
    """As listed, which is the seller's target."""
    currency: str = "$"
    points: float = 100
    """For a deal at one's own target."""
    category: str = ""
    description: str = ""
    note: str = ""
    """Only the seller is told it."""
    target: float | None = None
    """The buyer's. It is None for the seller."""

    @property
    def step(self) -> float:
        """Offers are multiples of it."""
        if self.price < 10:
            return 0.01
        unit = 1
        while self.price / unit > _MOST_STEPS:
            unit *= 10
        return unit

    def nearest(self, amount: float) -> float:
        """The nearest price that can be offered: from one step to twice the listed price."""
        steps = floor(min(amount, 2 * self.price) / self.step + 0.5)  # As in ctlab, a half goes up.
        return round(max(steps, 1) * self.step, 2)

    def written(self, amount: float) -> str:
        """As "$1,200" or "$4.50"."""
        return self.currency + f"{amount:,.2f}".removesuffix(".00")


def read_listing(view: Json) -> Listing | None:
    given = view.get("listing")
    if not given:
        return None
    return Listing(**{each.name: given[each.name] for each in fields(Listing) if each.name in given})


def read_chat_limits(view: Json) -> ChatLimits | None:
    given = view.get("channels", {}).get("chat")
    return ChatLimits(given["length"], given["per_minute"]) if given else None


def read_messages(view: Json) -> tuple[Message, ...]:
    return tuple(
        Message(aside["by"], aside["after"], aside["remark"]["text"])
        for aside in view.get("asides", ())
        if aside["remark"]["type"] == "message"
    )


def one_line(text: str) -> str:
    """As the server takes a message: without line breaks, control characters or lone surrogates."""
    blanks = dict.fromkeys([*range(32), 127], " ")
    return " ".join(text.translate(blanks).split()).encode(errors="replace").decode()
