"""Agents to test with, and the ctlab command, which must be on the PATH."""

import csv
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/haggler.py"
NEGOTIATOR = EXAMPLE.with_name("negotiator.py")
DEALER = EXAMPLE.with_name("dealer.py")
JOB = """
[[domains]]
id = "job"
issues = [
  { name = "Pay", values = ["low", "fair", "high"], proposer = [5, 40, 70], responder = [40, 25, 0] },
  { name = "Car", values = ["no", "yes"], proposer = [0, 30], responder = [60, 0] },
]
"""


def write_agent(folder: Path, act: str, name: str = "agent") -> Path:
    """The body of `act` is on line 5."""
    script = folder / f"{name}.py"
    script.write_text(
        "import os, random, time\nfrom ctlab import Act, Agent, run\n"
        f"class Mine(Agent):\n  def act(self, turn):\n    {act}\nrun(Mine)\n"
    )
    return script


def ctlab(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    result = subprocess.run(["ctlab", *arguments], capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result


def eventually(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def rows_of(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))
