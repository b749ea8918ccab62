"""Runs what the manual says to type."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from support import EXAMPLE, ctlab, rows_of

DOCS = EXAMPLE.parents[2] / "docs"


def follow(page: str, until: str, folder: Path) -> None:
    steps = (DOCS / page).read_text().partition("## 1.")[2].partition(until)[0]
    for file, language, code in re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", steps, re.DOTALL):
        if language == "toml":
            (folder / file).write_text(code)
            continue
        command = ["sh", "-ec", code] if language == "sh" else [sys.executable, "-c", code]
        subprocess.run(command, cwd=folder, check=True, timeout=120)


def test_the_experimenters_tutorial_pays_four_people(tmp_path: Path) -> None:
    follow("experimenter-tutorial.md", "## 3.", tmp_path)
    assert len(rows_of(tmp_path / "rehearsal-pay/payments.csv")) == 4


def test_the_scientists_tutorial_ends_in_a_report_and_data(tmp_path: Path) -> None:
    follow("scientist-tutorial.md", "## Next", tmp_path)
    assert "simulated" in (tmp_path / "results/report.html").read_text()
    assert json.loads((tmp_path / "again.json").read_text())["conditions"]["task"]["rounds"] == 96


def test_the_tutorial_leads_to_agents_in_their_seats(tmp_path: Path) -> None:
    shutil.copy(EXAMPLE, tmp_path)
    follow("agent-tutorial.md", "## 6.", tmp_path)
    rounds = rows_of(tmp_path / "data/rounds.csv")
    assert sorted(row["proposer_agent"] for row in rounds) == ["haggler"] * 4 + ["learned"] * 4
    assert not any(row["forfeit"] for row in rounds + rows_of(tmp_path / "results/matches.csv"))


def test_the_shell_agent_accepts_everything_and_offers_nothing(tmp_path: Path) -> None:
    script = (DOCS / "python.md").read_text().rpartition("```sh\n")[2].partition("```")[0]
    (tmp_path / "meek.sh").write_text(script)
    (tmp_path / "t.toml").write_text(
        'repeats = 1\nopponents = ["nash"]\n[games]\ncount = 3\n'
        '[[agents]]\nname = "meek"\ncommand = ["sh", "meek.sh"]\n'
    )
    ctlab("tournament", tmp_path / "t.toml", "--out", tmp_path / "out")
    fates = {(match["first"], match["fate"]) for match in rows_of(tmp_path / "out/matches.csv")}
    assert fates == {("meek", "no-offer"), ("nash", "agreed")}
