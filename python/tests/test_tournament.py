"""Python agents in real tournaments."""

import os
import subprocess
from pathlib import Path

from support import EXAMPLE, ctlab, eventually, rows_of, write_agent


def write_tournament(folder: Path, scripts: list[Path], opponent: str, time_limit: float = 30) -> Path:
    text = f'repeats = 1\nview = "task"\nopponents = ["{opponent}"]\n[games]\ncount = 4\n'
    for script in scripts:
        text += f'[[agents]]\nname = "{script.stem}"\ncommand = ["python3", "{script}"]\n'
        text += f"time_limit = {time_limit}\n"
    (folder / "tournament.toml").write_text(text)
    return folder / "tournament.toml"


def test_the_example_strikes_deals_that_benefit_both(tmp_path: Path) -> None:
    ctlab("tournament", write_tournament(tmp_path, [EXAMPLE], "nash"), "--out", tmp_path / "out")
    matches = rows_of(tmp_path / "out/matches.csv")
    assert len(matches) == 8
    assert not any(match["forfeit"] for match in matches)
    deals = [match for match in matches if match["fate"] == "agreed"]
    assert {deal["first"] for deal in deals} == {"haggler", "nash"}
    for deal in deals:
        assert float(deal["first_score"]) > float(deal["first_no_deal"])
        assert float(deal["second_score"]) > float(deal["second_no_deal"])


def test_a_random_agent_plays_the_same_on_any_number_of_threads(tmp_path: Path) -> None:
    act = "print('hm'); return Act.accept() if turn.offer else Act.offer(random.choice(turn.options))"
    scripts = [write_agent(tmp_path, act, name) for name in ("one", "two")]
    scripts[0].write_text("print('loading', end='', flush=True)\n" + scripts[0].read_text())
    file = write_tournament(tmp_path, scripts, "random")
    for threads in ("1", "3"):
        ctlab("tournament", file, "--out", tmp_path / threads, "--threads", threads)
    matches = rows_of(tmp_path / "1/matches.csv")
    assert matches == rows_of(tmp_path / "3/matches.csv")
    assert not any(match["forfeit"] for match in matches)


def test_faulty_proposers_are_named_and_still_respond(tmp_path: Path) -> None:
    faults = {
        "raises": ("1 / 0", "ZeroDivisionError at raises.py:5"),
        "crashes": ("os._exit(7)", "exited with status 7"),
        "cheats": ("Act('offer', {'give': 'R' * 30})", "illegal"),
    }
    scripts = [
        write_agent(tmp_path, f"return Act.accept() if turn.offer else {fault}", name)
        for name, (fault, _) in faults.items()
    ]
    result = ctlab("tournament", write_tournament(tmp_path, scripts, "nash"), "--out", tmp_path / "out")
    matches = rows_of(tmp_path / "out/matches.csv")
    for name, (_, reason) in faults.items():
        assert name in result.stderr
        proposed = [(m["forfeit"], reason in m["reason"]) for m in matches if m["first"] == name]
        assert proposed == [(name, True)] * 4
        assert [m["fate"] for m in matches if m["second"] == name] == ["agreed"] * 4


def test_a_stalled_agent_ends_when_ctlab_is_killed(tmp_path: Path) -> None:
    script = write_agent(tmp_path, "os.symlink(f'/proc/{os.getpid()}/cwd', 'alive'); time.sleep(100)")
    file = write_tournament(tmp_path, [script], "nash", time_limit=100)
    with subprocess.Popen(["ctlab", "tournament", file, "--out", tmp_path / "out"]) as tournament:
        started = eventually(lambda: os.path.exists(tmp_path / "alive"))
        tournament.kill()
    assert started
    assert eventually(lambda: not os.path.exists(tmp_path / "alive"))
