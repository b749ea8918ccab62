"""Runs each case at its limit, which must work, and just past it, which must be refused."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from cases import CASES, Case

MEMORY = 4 << 30
SECONDS = 300
SECONDS_TO_REFUSE = 10


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def attempt(case: Case, size: int) -> tuple[int, float, float, str]:
    """The exit status, seconds of processor time, megabytes at the peak, and the last message."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in case.files(size).items():
            Path(folder, name).write_text(text)
        # time(1) starts the program afresh, so that the peak is not this process's own.
        command = ["time", "-o", "used", "-f", "%U %S %M", "ctlab", *case.command.format(size).split()]
        done = subprocess.run(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=cap
        )
        user, system, peak = map(float, Path(folder, "used").read_text().split()[-3:])
    return done.returncode, user + system, peak / 1024, done.stderr.decode(errors="replace").strip()[-160:]


def main(wanted: str = "") -> int:
    failures = 0
    for case in (each for each in CASES if wanted in each.name):
        status, seconds, peak, message = attempt(case, case.limit)
        past, seconds_past, _, refusal = attempt(case, case.limit + case.step)
        good = status == 0 and past in (1, 2) and seconds_past < SECONDS_TO_REFUSE and "alloc" not in refusal
        failures += not good
        print(
            f"{case.name:32} {case.limit:>11,} {seconds:6.1f} s {peak:6.0f} MB; past it {seconds_past:4.1f} s"
        )
        if not good:
            print(f"  FAILED. At the limit, {status}: {message}\n  Past it, {past}: {refusal}")
        sys.stdout.flush()
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
