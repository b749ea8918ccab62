"""Plays Boulware against conceder in ctlab and in NegMAS. Exits with 1 if the target is missed."""

import csv
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

RUNS = 3
TARGET = 200
DEADLINES = (20, 200, 2000)
PEER_SECONDS = 2
SERIES_TIMES_DEADLINE = 2_000_000


@dataclass
class Run:
    turns: int
    matches: int
    agreed: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.turns / self.seconds


def run_ctlab(ctlab: str, domain: Path, deadline: int, folder: Path) -> Run:
    """Times the whole process, with its reading of the domain and its writing of every file."""
    series = SERIES_TIMES_DEADLINE // deadline
    for name in ("domain.xml", "first.xml", "second.xml"):
        shutil.copyfile(domain / name, folder / name)
    (folder / "t.toml").write_text(
        f'entrants = ["boulware", "conceder"]\nrepeats = {min(series, 10_000)}\n'
        f'protocol = {{ kind = "alternating", turns = {deadline}, discount = 1 }}\n'
        '[[domains]]\nfile = "domain.xml"\nproposer.profile = "first.xml"\nresponder.profile = "second.xml"\n'
    )
    start = time.perf_counter()
    output_of(ctlab, "tournament", str(folder / "t.toml"), "--out", str(folder / "out"), "--threads", "1")
    seconds = time.perf_counter() - start
    with (folder / "out/matches.csv").open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    turns, agreed = (sum(int(row[column]) for row in rows) for column in ("turns", "agreed"))
    return Run(turns, len(rows), agreed, seconds)


def run_negmas(domain: Path, deadline: int) -> Run:
    peer = str(Path(__file__).with_name("peer.py"))
    return Run(**json.loads(output_of(sys.executable, peer, str(domain), str(deadline), str(PEER_SECONDS))))


def output_of(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stdout


def median_rate(name: str, deadline: int, runs: tuple[Run, ...]) -> float:
    rate, first = statistics.median(run.rate for run in runs), runs[0]
    length, agreed = first.turns / first.matches, first.agreed / first.matches
    print(f"{deadline:>8}  {name:<8}{rate:>16,.0f}{length:>15.1f}{agreed:>8.0%}")
    return rate


def main(ctlab: str, domain: Path, folder: Path) -> int:
    print(f"{'Deadline':<18}{'Turns a second':>16}{'Turns a match':>15}{'Agreed':>8}")
    met = True
    for deadline in DEADLINES:
        runs = [
            (run_ctlab(ctlab, domain, deadline, folder), run_negmas(domain, deadline)) for _ in range(RUNS)
        ]
        ours, theirs = zip(*runs, strict=True)
        ratio = median_rate("ctlab", deadline, ours) / median_rate("NegMAS", deadline, theirs)
        verdict = "met" if ratio >= TARGET else "MISSED"
        print(f"{'':>10}{'ratio':<8}{ratio:>14.0f} x  target of {TARGET}: {verdict}", flush=True)
        met &= ratio >= TARGET
    return 0 if met else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), Path(scratch)))
