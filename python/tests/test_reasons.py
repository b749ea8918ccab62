"""The protocol with reasons: claims, alternatives, and the examples in real tournaments."""

from pathlib import Path
from typing import Any

import pytest
from ctlab import Act, Agent, Claim, Turn
from ctlab.agent import Player
from ctlab.turn import TurnReader
from support import JOB, NEGOTIATOR, ctlab, rows_of, write_agent

ARGUER = NEGOTIATOR.with_name("arguer.py")
BRIEF = {
    "issues": [{"name": "Pay", "values": ["10", "20", "30"]}, {"name": "Car", "values": ["no", "yes"]}],
    "points": 100,
    "own": {"weights": [0.7, 0.3], "evaluations": [[0, 0.5, 1], [0, 1]]},
}
SCENARIOS = pytest.mark.parametrize(
    "scenarios", [JOB, "[games]\ncount = 12\nprivate_goals = true\n"], ids=["job", "trails"]
)


def turn_after(side: str, acts: list[dict[str, Any]], legal: list[str], **task: Any) -> Turn:
    history = [{"by": ("proposer", "responder")[at % 2], **act} for at, act in enumerate(acts)]
    course = {"protocol": "reasons", "progress": 0, "no_deal": 20, "truthful": True}
    view = {"kind": "task", "side": side, "history": history, "legal": legal, "course": course}
    return TurnReader().read({"view": view | task})


def dialogue(offer: dict[str, Any], **claim: Any) -> list[dict[str, Any]]:
    return [{"act": "offer", **offer}, {"act": "ask-reason"}, {"act": "inform", "claim": claim}]


def play(folder: Path, script: Path, opponent: str, scenarios: str) -> list[dict[str, str]]:
    (folder / "t.toml").write_text(
        f'repeats = 2\nprotocol = {{ kind = "reasons", turns = 12 }}\nopponents = ["{opponent}"]\n{scenarios}'
        f'[[agents]]\nname = "mine"\ncommand = ["python3", "{script}"]\n'
    )
    ctlab("tournament", folder / "t.toml", "--out", folder / "out")
    return rows_of(folder / "out/matches.csv")


def test_true_claims_of_a_domain_begin_with_its_weightiest_issue() -> None:
    assert turn_after("proposer", [], [], brief=BRIEF).true_claims == (
        Claim("goal", 0, 2),
        Claim("problem", 0, 0),
        Claim("threat", 0),
        Claim("goal", 1, 1),
        Claim("problem", 1, 0),
    )


def test_alternatives_meet_the_claim_and_beat_the_offer() -> None:
    acts = dialogue({"outcome": 2}, kind="goal", subject=1)
    turn = turn_after("responder", acts, ["attack"], brief=BRIEF)
    assert (turn.claim, turn.questions_asked) == (Claim("goal", 1, 0), 1)
    assert [option.values for option in turn.alternatives()] == [{"Pay": "30", "Car": "no"}]


def test_an_alternative_on_the_board_is_another_path() -> None:
    players = {"proposer": {"at": [0, 0], "chips": "R"}, "responder": {"at": [0, 0], "chips": "BGY"}}
    game = {"board": ["YG", "BR"], "goal": [0, 1], **players}
    options = [{"give": "", "take": take, "own": own} for take, own in (("G", 5), ("B", 110), ("Y", 110))]
    acts = dialogue({"give": "", "take": "G"}, kind="goal", subject=1, detail=1)
    turn = turn_after("responder", acts, ["attack"], game=game, options=options)
    assert [option.terms["take"] for option in turn.alternatives()] == ["B"]


def test_an_agent_that_knows_no_reasons_withholds_and_concedes_only_what_is_as_good() -> None:
    class Plain(Agent):
        def act(self, turn: Turn) -> Act:
            return Act.walk_away()

    player = Player(Plain, 1)
    acts = dialogue({"outcome": 3}, kind="goal", subject=1, detail=1)
    assert (
        player.act(turn_after("proposer", acts[:2], ["inform", "withhold"], brief=BRIEF))["act"] == "withhold"
    )
    for attack, answer in (({"outcome": 5}, "concede"), ({"outcome": 1}, "insist"), ({}, "insist")):
        turn = turn_after(
            "proposer", [*acts, {"act": "attack", **attack}], ["concede", "insist"], brief=BRIEF
        )
        assert player.act(turn)["act"] == answer


def test_the_arguer_is_the_one_in_the_manual() -> None:
    assert ARGUER.read_text() in (ARGUER.parents[2] / "docs/python.md").read_text()


@SCENARIOS
@pytest.mark.parametrize("script", [ARGUER, NEGOTIATOR], ids=["arguer", "negotiator"])
def test_the_examples_never_forfeit(tmp_path: Path, script: Path, scenarios: str) -> None:
    matches = play(tmp_path, script, "random", scenarios)
    assert not any(match["reason"] for match in matches)
    assert any(match["fate"] == "agreed" for match in matches)


@SCENARIOS
def test_ctlab_takes_every_alternative_that_python_finds(tmp_path: Path, scenarios: str) -> None:
    act = (
        "found = list(turn.alternatives()); found and open('attacked', 'w').close(); "
        "return Act.attack(random.choice(found)) if found "
        "else Act.ask_reason() if 'ask-reason' in turn.legal "
        "else Act.offer(turn.ranked[0]) if 'offer' in turn.legal else Act.reject()"
    )
    matches = play(tmp_path, write_agent(tmp_path, act), "random", scenarios)
    assert not any(match["reason"] for match in matches)
    assert (tmp_path / "attacked").exists()
