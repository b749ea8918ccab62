"""Runs what the manual says to type."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from support import EXAMPLE, ctlab, rows_of

DOCS = EXAMPLE.parents[2] / "docs"


def test_the_tutorial_leads_to_agents_in_their_seats(tmp_path: Path) -> None:
    shutil.copy(EXAMPLE, tmp_path)
    steps = (DOCS / "agent-tutorial.md").read_text().partition("## 1.")[2].partition("## 6.")[0]
    for file, language, code in re.findall(r"(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```", steps, re.DOTALL):
        if language == "toml":
            (tmp_path / file).write_text(code)
            continue
        command = ["sh", "-ec", code] if language == "sh" else [sys.executable, "-c", code]
        subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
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
