"""The package as a child process, spoken to as ctlab speaks to it."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from support import EXAMPLE, write_agent

Json = dict[str, Any]
OPTIONS = [
    {"cell": 0, "own": 110, "other": 25},
    {"cell": 1, "own": 10, "other": 20, "no_deal": True},
    {"cell": 2, "own": 88, "other": 42},
    {"cell": 3, "own": 60, "other": 70},
    {"cell": 4, "own": 5, "other": 200},
]


def request(kind: str = "turn", seed: int = 1, **view: Any) -> Json:
    usual = {
        "kind": "table",
        "side": "proposer",
        "options": OPTIONS,
        "history": [],
        "legal": ["offer", "pass"],
    }
    return {"type": kind, "partner": 0, "seed": seed, "view": usual | view}


def offered(cell: int) -> Json:
    history = [{"by": "proposer", "act": "offer", "cell": cell}]
    return request(side="responder", history=history, legal=["accept", "reject"])


def converse(script: Path, *requests: Json, protocol: int = 1) -> subprocess.CompletedProcess[str]:
    lines = [{"type": "start", "protocol": protocol, "seed": 7}, *requests]
    text = "".join(json.dumps(line) + "\n" for line in lines)
    return subprocess.run([sys.executable, script], input=text, capture_output=True, text=True, timeout=60)


def answers(script: Path, *requests: Json) -> list[Json]:
    ready, *rest = map(json.loads, converse(script, *requests).stdout.strip().splitlines())
    assert ready == {"type": "ready", "protocol": 1}
    return rest


def test_the_example_fits_twenty_lines_and_is_the_one_in_the_manual() -> None:
    assert len(EXAMPLE.read_text().splitlines()) <= 20
    assert EXAMPLE.read_text() in (EXAMPLE.parents[2] / "docs/python.md").read_text()


def test_the_example_offers_more_after_rejections() -> None:
    # Cells 2 and 3 are worth 127 and 97 to it at first, and 83 and 88 after four rejections.
    history = [{"by": "proposer", "act": "offer", "cell": 2}, {"by": "responder", "act": "reject"}]
    rejected = request("observe", history=history, legal=[], ending={"fate": "rejected"})
    assert answers(EXAMPLE, request(), *[rejected] * 4, request(), offered(2), offered(4)) == [
        {"type": "act", "act": "offer", "cell": 2},
        *[{"type": "ok"}] * 4,
        {"type": "act", "act": "offer", "cell": 3},
        {"type": "act", "act": "accept"},
        {"type": "act", "act": "reject"},
    ]


def test_printing_does_not_break_the_protocol(tmp_path: Path) -> None:
    script = write_agent(tmp_path, "print('a'); os.system('echo b; cat'); return Act.offer(turn.options[1])")
    assert answers(script, request(), request()) == [{"type": "act", "act": "pass"}] * 2
    assert converse(script, request()).stderr.split() == ["a", "b"]


def test_a_mistake_forfeits_one_round_with_its_reason(tmp_path: Path) -> None:
    script = write_agent(
        tmp_path, "return [None, Act.accept(), Act('offer', {'cell': {1}}), Act.no_offer()][turn.seed]"
    )
    *forfeits, last = answers(script, *(request(seed=seed) for seed in (9, 0, 1, 2, 3)))
    assert [forfeit["reason"].split(";")[0][:40] for forfeit in forfeits] == [
        "IndexError at agent.py:5: list index out",
        "act() returned None",
        "accept is not legal now, only offer or p",
        "the act has no valid terms (Object of ty",
    ]
    assert last == {"type": "act", "act": "pass"}


def test_an_option_in_place_of_an_act_is_named_by_its_type(tmp_path: Path) -> None:
    script = write_agent(tmp_path, "return turn.options[turn.seed]")
    assert [forfeit["reason"] for forfeit in answers(script, request(seed=0), request(seed=1))] == [
        "act() returned a value of type Option; return an Act, such as Act.offer(option)"
    ] * 2


def test_draws_depend_on_the_turns_seed_alone(tmp_path: Path) -> None:
    script = write_agent(tmp_path, "raise ValueError(f'{turn.random.random()} {random.random()}')")
    first, second, again = (
        answer["reason"].split()[-2:] for answer in answers(script, *(request(seed=s) for s in (1, 2, 1)))
    )
    assert first == again
    assert len({*first, *second}) == 4


def test_another_protocol_is_refused() -> None:
    result = converse(EXAMPLE, protocol=2)
    assert result.returncode == 1
    assert "protocol 2" in result.stderr
