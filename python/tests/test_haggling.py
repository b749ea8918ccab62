"""Chat and haggling: what a turn holds, what an act sends, and the example in a tournament."""

from pathlib import Path
from typing import Any

import pytest
from ctlab import Act, Agent, ChatLimits, Listing, Message, Turn
from ctlab.agent import Player
from ctlab.turn import TurnReader
from support import DEALER, ctlab, rows_of, write_agent

LISTING = {"title": "Oak table", "currency": "$", "price": 1200, "target": 850, "points": 100, "new": 1}
CHANNELS = {"emotions": True, "chat": {"length": 20, "per_minute": 12}}


def turn_of(**view: Any) -> Turn:
    course = {"protocol": "haggling", "turns": 30, "turns_used": 2, "progress": 0.1, "no_deal": 0}
    usual = {"kind": "task", "side": "proposer", "history": [], "legal": ["talk", "offer"], "course": course}
    return TurnReader().read({"view": usual | {"listing": LISTING, "channels": CHANNELS} | view})


def sent_for(act: Act, **view: Any) -> dict[str, Any]:
    class Fixed(Agent):
        def act(self, turn: Turn) -> Act:
            return act

    return Player(Fixed, 1).act(turn_of(**view))


def haggle(folder: Path, script: Path, settings: str = "") -> list[dict[str, str]]:
    (folder / "t.toml").write_text(
        f'repeats = 1\nprotocol = "haggling"\nopponents = ["dialogue"]\n{settings}'
        f'[[agents]]\nname = "mine"\ncommand = ["python3", "{script}"]\n'
    )
    ctlab("tournament", folder / "t.toml", "--out", folder / "out")
    return rows_of(folder / "out/matches.csv")


def test_a_turn_holds_the_listing_the_messages_and_the_final_offer() -> None:
    history: list[dict[str, Any]] = [{"by": by, "act": "talk"} for by in ("proposer", "responder")]
    said = [
        ("responder", 0, "Hello"),
        ("proposer", 0, "$900?"),
        ("responder", 1, "No."),
        ("responder", 2, "$1k"),
    ]
    asides = [{"by": by, "after": at, "remark": {"type": "message", "text": text}} for by, at, text in said]
    turn = turn_of(history=history, asides=asides)
    assert turn.listing == Listing("Oak table", 1200, target=850)
    assert turn.chat == ChatLimits(length=20, per_minute=12)
    assert turn.messages == tuple(Message(*each) for each in said)  # type: ignore[arg-type]
    assert (turn.unanswered, turn.price) == (("No.", "$1k"), None)
    history.append({"by": "responder", "act": "offer", "price": 999})
    ended = turn_of(history=history, ending={"fate": "agreed", "deal": {"price": 999}})
    assert ended.ending and ended.ending.price == ended.price == 999


@pytest.mark.parametrize(
    ("listed", "amount", "written"),
    [
        (1200, 1000.5, "$1,001"),
        (1200, 9999, "$2,400"),
        (9, 4.499, "$4.50"),
        (9, -1, "$0.01"),
        (250_000, 14, "$10"),
    ],
)
def test_a_price_is_rounded_to_one_that_can_be_offered(listed: float, amount: float, written: str) -> None:
    listing = Listing("Thing", listed)
    assert listing.written(listing.nearest(amount)) == written


def test_an_act_carries_one_line_within_the_limit() -> None:
    assert sent_for(Act.offer_price(900).saying(" Fair,\n\tno?\0").signalling("hopeful")) == {
        "type": "act",
        "act": "offer",
        "price": 900,
        "remarks": [{"type": "emotion", "feeling": "hopeful"}, {"type": "message", "text": "Fair, no?"}],
    }
    assert sent_for(Act.talk("é" * 20))["remarks"] == [{"type": "message", "text": "é" * 20}]
    assert "has 21 characters, and turn.chat.length is 20" in sent_for(Act.talk("é" * 21))["reason"]
    assert (
        sent_for(Act.talk(" ")) == sent_for(Act.talk("é" * 21), channels={}) == {"type": "act", "act": "talk"}
    )


def test_the_dealer_is_the_one_in_the_manual() -> None:
    assert DEALER.read_text() in (DEALER.parents[2] / "docs/python.md").read_text()


def test_the_dealer_strikes_deals_in_both_roles(tmp_path: Path) -> None:
    matches = haggle(tmp_path, DEALER)
    assert not any(match["reason"] for match in matches)
    deals = [match for match in matches if match["fate"] == "agreed" and int(match["turns"]) > 2]
    assert {match["first"] for match in deals} == {"mine", "dialogue"}


def test_python_and_ctlab_agree_on_the_prices_that_can_be_offered(tmp_path: Path) -> None:
    (tmp_path / "l.csv").write_text("title,price,target\nPen,9.99,5\nTable,1200,850\nHouse,2345678,2000000\n")
    act = (
        "return Act.reject() if turn.price else "
        "Act.offer_price(turn.listing.nearest(turn.listing.price * (3 if turn.history else 0.777)))"
    )
    matches = haggle(tmp_path, write_agent(tmp_path, act), 'listings.file = "l.csv"\n')
    assert len(matches) == 6
    assert not any(match["reason"] for match in matches)
