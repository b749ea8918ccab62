"""Python agents in real tournaments."""

import os
import subprocess
from pathlib import Path

import pytest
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


@pytest.mark.parametrize("chosen", [None, "7"])
def test_strings_hash_by_a_fixed_seed(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, chosen: str | None
) -> None:
    monkeypatch.setenv("PYTHONHASHSEED", chosen or "0")
    expected = subprocess.check_output(["python3", "-c", "print(hash('red'))"], text=True).strip()
    if chosen is None:
        monkeypatch.delenv("PYTHONHASHSEED")
    script = write_agent(tmp_path, "raise ValueError(hash('red'))")
    ctlab("tournament", write_tournament(tmp_path, [script], "nash"), "--out", tmp_path / "out")
    assert {match["reason"].split()[-1] for match in rows_of(tmp_path / "out/matches.csv")} == {expected}


def test_what_an_agent_prints_is_shown_on_request(tmp_path: Path) -> None:
    act = "print('I am', turn.side); return Act.accept() if turn.offer else Act.offer(turn.options[0])"
    quiet, loud = (write_agent(tmp_path, act, name) for name in ("quiet", "loud"))
    loud.write_text("print('loading')\n" + loud.read_text() + "print('done', end='')\n")
    file = write_tournament(tmp_path, [quiet, loud], "nash")
    file.write_text(file.read_text() + "show_output = true\n")
    shown = ctlab("tournament", file, "--out", tmp_path / "out").stderr.splitlines()
    proposed = [match for match in rows_of(tmp_path / "out/matches.csv") if match["first"] == "loud"]
    assert shown.count("[loud] I am proposer") == len(proposed) > 0
    assert shown.count("[loud] loading") == shown.count("[loud] done") > 0
    assert all(line.startswith("[loud] ") for line in shown if "I am" in line)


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
