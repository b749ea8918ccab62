"""Runs ctlab fit and xlogit on the same files. Exits with 1 if they disagree or a target is missed."""

import json
import re
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from choices import colored_trails_menus, continuous_menus, write_choices

RUNS = 3


@dataclass
class Run:
    fit: float
    process: float
    megabytes: float
    result: dict[str, Any]


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    # A child's own account of its peak memory would start from this process's.
    done = subprocess.run(["time", "-f", "peak %M kB", *command], capture_output=True, text=True)
    seconds = time.perf_counter() - start
    found = re.search(r"fit (\S+) s.*peak (\d+) kB", done.stderr, re.DOTALL)
    if done.returncode != 0 or found is None:
        sys.exit(done.stderr)
    return Run(float(found[1]), seconds, int(found[2]) / 1024, json.loads(done.stdout))


def measure(case: str, commands: dict[str, list[str]]) -> list[Run]:
    rounds = [[run(command) for command in commands.values()] for _ in range(RUNS)]
    medians = []
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        fit, process, megabytes = map(
            statistics.median, zip(*((r.fit, r.process, r.megabytes) for r in runs), strict=True)
        )
        print(f"{case:<26}{name:<8}{fit:9.3f} s{process:9.2f} s{megabytes:8.0f} MB", flush=True)
        medians.append(Run(fit, process, megabytes, runs[0].result))
    return medians


def ratios(ours: Run, theirs: Run) -> tuple[float, float, float]:
    return theirs.fit / ours.fit, theirs.process / ours.process, theirs.megabytes / ours.megabytes


def agree(ours: Run, theirs: Run) -> bool:
    """Prints the ratios and the largest differences."""
    print("{:<26}{:<8}{:9.1f} x{:9.1f} x{:8.1f} x".format("", "ratio", *ratios(ours, theirs)))
    pairs = [
        (weight, theirs.result["coefficients"][name]) for name, weight in ours.result["coefficients"].items()
    ]
    estimate, se = (max(abs(b[key] / a[key] - 1) for a, b in pairs) for key in ("estimate", "se"))
    loglik = abs(ours.result["loglik"] - theirs.result["loglik"])
    print(
        f"  differences: log-likelihood {loglik:.0e}; relative, estimates {estimate:.0e} and errors {se:.0e}"
    )
    return loglik < 1e-4 and estimate < 1e-4 and se < 1e-4


def main(ctlab: str, file: Path, choices: int) -> int:
    alone = {"ctlab": [ctlab, "fit", str(file), "--json", "--timing", "--threads", "1"]}
    both = alone | {"xlogit": [sys.executable, str(Path(__file__).with_name("peer.py")), str(file)]}
    games = colored_trails_menus(ctlab)
    print(f"{f'{choices} choices of 256':<34}{'Fit':>11}{'Process':>11}{'Memory':>11}")

    write_choices(file, games, choices)
    ours, theirs = measure("Colored Trails", both)
    right = agree(ours, theirs)
    fast = all(ratio >= target for ratio, target in zip(ratios(ours, theirs), (25, 5, 3), strict=True))
    print(f"  targets of 25, 5 and 3 times: {'met' if fast else 'MISSED'}")

    write_choices(file, continuous_menus(), choices)
    right &= agree(*measure("Continuous features", both))
    write_choices(file, games, choices, shuffled=True)
    (shuffled,) = measure("Colored Trails, shuffled", alone)
    right &= abs(shuffled.result["loglik"] - ours.result["loglik"]) < 1e-6
    write_choices(file, games, 10 * choices)
    measure("Ten times the choices", alone)
    print("The fits agree." if right else "THE FITS DISAGREE.")
    return 0 if right and fast else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])))
