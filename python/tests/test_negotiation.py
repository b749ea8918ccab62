"""Alternating offers: what a turn holds, and the example in real tournaments."""

from pathlib import Path
from typing import Any

import pytest
from ctlab import Act, PrivateError, Turn
from ctlab.turn import TurnReader
from support import JOB, NEGOTIATOR, ctlab, rows_of, write_agent

BRIEF = {
    "issues": [{"name": "Pay", "values": ["10", "20", "30"]}, {"name": "Car", "values": ["no", "yes"]}],
    "points": 100,
    "own": {"weights": [0.7, 0.3], "evaluations": [[0, 0.5, 1], [0, 1]]},
}
ALTERNATING = 'repeats = 1\nprotocol = { kind = "alternating", turns = 10 }\n'


def message(**view: Any) -> dict[str, Any]:
    course = {"protocol": "alternating", "turns": 5, "turns_used": 2, "progress": 0.5, "no_deal": 20}
    usual = {"kind": "task", "side": "proposer", "history": [], "legal": [], "private": True}
    return {"view": usual | {"course": course} | view}


def turn_of(**view: Any) -> Turn:
    return TurnReader().read(message(**view))


def play(folder: Path, script: Path, settings: str) -> list[dict[str, str]]:
    agent = f'[[agents]]\nname = "mine"\ncommand = ["python3", "{script}"]\n'
    (folder / "t.toml").write_text(ALTERNATING + 'opponents = ["linear"]\n' + settings + agent)
    ctlab("tournament", folder / "t.toml", "--out", folder / "out")
    return rows_of(folder / "out/matches.csv")


def test_a_turn_names_and_scores_a_domains_outcomes() -> None:
    history = [{"by": by, "act": "offer", "outcome": at} for by, at in (("proposer", 5), ("responder", 1))]
    turn = turn_of(brief=BRIEF, history=history)
    assert [option.own for option in turn.ranked] == pytest.approx([100, 70, 65, 35, 30, 0])
    assert [option.terms["outcome"] for option in turn.at_least(65)] == [5, 4, 3]
    assert turn.bid({"Car": "yes", "Pay": 20}) == turn.options[3]
    assert turn.offer and turn.offer.values == {"Pay": "10", "Car": "yes"}
    assert turn.offer.own_benefit == pytest.approx(10)
    assert (turn.own_offers, turn.other_offers) == ((turn.options[-1],), (turn.offer,))
    assert (turn.turns_left, turn.progress, turn.issues[0].evaluations["20"]) == (3, 0.5, 0.5)
    with pytest.raises(ValueError, match=r"Car has no value 'red'; its values are \['no', 'yes'\]"):
        turn.bid({"Pay": "10", "Car": "red"})
    with pytest.raises(ValueError, match="a value for each of"):
        turn.bid({"Pay": "10"})


def test_the_other_sides_scores_are_there_only_if_open() -> None:
    with pytest.raises(PrivateError):
        _ = turn_of(brief=BRIEF).options[0].other
    other = {"weights": [0.5, 0.5], "evaluations": [[1, 0.5, 0], [1, 0]]}
    assert turn_of(brief=BRIEF | {"other": other}).options[2].other == 75


def test_a_turn_tells_the_other_sides_signal_only_until_it_is_answered() -> None:
    history = [{"by": by, "act": "offer", "outcome": 0} for by in ("proposer", "responder") * 2]
    asides = [
        {"by": "responder", "after": 0, "remark": {"type": "priorities", "ranking": []}},
        {"by": "responder", "after": 1, "remark": {"type": "emotion", "feeling": "angry"}},
        {"by": "proposer", "after": 2, "remark": {"type": "emotion", "feeling": "worried"}},
    ]
    turn = turn_of(brief=BRIEF, history=history[:2], asides=asides, channels={"emotions": True})
    assert (turn.may_signal, turn.other_signal) == (True, "angry")
    assert [signal.feeling for signal in turn.signals] == ["angry", "worried"]
    assert turn_of(brief=BRIEF, history=history, asides=asides).other_signal is None
    with pytest.raises(ValueError, match="'glad' is no feeling; choose from pleased"):
        Act.accept().signalling("glad")  # type: ignore[arg-type]


def test_a_vast_domain_is_not_listed_and_a_task_is_read_once() -> None:
    issues = [{"name": str(number), "values": list("0123456789")} for number in range(12)]
    own = {"weights": [1 / 12] * 12, "evaluations": [[value / 9 for value in range(10)]] * 12}
    assert turn_of(brief={"issues": issues, "points": 1, "own": own}).options[10**12 - 1].own == 1
    reader = TurnReader()
    ranked = reader.read(message(brief=BRIEF)).ranked
    assert reader.read(message() | {"same_task": True}).ranked is ranked
    assert reader.read(message(brief=dict(BRIEF))).ranked is ranked
    assert reader.read(message(brief=BRIEF | {"points": 1})).ranked[0].own == 1


def test_the_negotiator_is_the_one_in_the_manual() -> None:
    assert NEGOTIATOR.read_text() in (NEGOTIATOR.parents[2] / "docs/python.md").read_text()


@pytest.mark.parametrize("view", ["task", "table", "task-with-payoffs"])
@pytest.mark.parametrize(
    "scenarios", [JOB, "[games]\ncount = 3\nprivate_goals = true\n"], ids=["job", "trails"]
)
def test_the_negotiator_strikes_deals_and_never_loses(tmp_path: Path, scenarios: str, view: str) -> None:
    matches = play(tmp_path, NEGOTIATOR, f'view = "{view}"\n' + scenarios)
    assert not any(match["reason"] for match in matches)
    assert any(match["fate"] == "agreed" and int(match["turns"]) > 2 for match in matches)
    for match in matches:
        seat = "first" if match["first"] == "mine" else "second"
        assert float(match[f"{seat}_score"]) >= float(match[f"{seat}_no_deal"])


def test_python_and_ctlab_agree_on_a_deals_words_and_score(tmp_path: Path) -> None:
    act = (
        "deal = turn.bid({'Pay': 'low', 'Car': 'no'}) if not turn.offer else turn.offer; "
        "print(deal.own, *map(': '.join, deal.values.items()), sep='; ', file=open(turn.side, 'w')); "
        "return Act.accept() if turn.offer else Act.offer(deal)"
    )
    matches = play(tmp_path, write_agent(tmp_path, act), JOB)
    for match, seat, side in zip(matches, ("first", "second"), ("proposer", "responder"), strict=True):
        score, _, terms = (tmp_path / side).read_text().strip().partition("; ")
        assert (match["fate"], match["terms"]) == ("agreed", terms)
        assert float(match[f"{seat}_score"]) == pytest.approx(float(score))


def test_an_agent_walks_away_and_cannot_peek(tmp_path: Path) -> None:
    script = write_agent(tmp_path, "return turn.offer.other if turn.offer else Act.walk_away()")
    first, second = play(tmp_path, script, "[games]\ncount = 1\nprivate_goals = true\n")
    assert (first["fate"], first["turns"]) == ("walked-away", "1")
    assert second["reason"].startswith("PrivateError at agent.py:5")
