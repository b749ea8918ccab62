"""Runs clang-tidy on a unity build: tidy.py BUILD_FOLDER [PART_OF_A_TARGET'S_NAME...]

Most of clang-tidy's time goes into library headers, so checking each target as one unit is several times
faster than checking file by file. A unit that passed is remembered by the hash of its preprocessed text.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = ["clang-tidy-16", "--quiet", f"--config-file={ROOT}/.clang-tidy", "--extra-arg=-Wno-everything"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ctlab-tidy"


def is_ours(file: str) -> bool:
    return "/Unity/" in file or not Path(file).is_relative_to(ROOT / "build")


def fingerprint(unit: dict[str, str]) -> str:
    command = shlex.split(unit["command"])
    command[command.index("-o") + 1] = "-"
    text = subprocess.run([*command, "-E", "-P"], cwd=unit["directory"], capture_output=True).stdout
    config = (ROOT / ".clang-tidy").read_bytes()
    return hashlib.sha256(config + text.replace(bytes(ROOT), b"")).hexdigest()


def passes(build: str, unit: dict[str, str]) -> bool:
    mark = PASSED / fingerprint(unit)
    if mark.exists():
        return True
    result = subprocess.run([*TIDY, "-p", build, unit["file"]], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    mark.touch()
    return True


def main(build: str, wanted: list[str]) -> int:
    units: list[dict[str, str]] = json.loads(Path(build, "compile_commands.json").read_text())
    units = [unit for unit in units if is_ours(unit["file"])]
    if wanted:
        units = [unit for unit in units if any(part in unit["file"] for part in wanted)]
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda unit: passes(build, unit), units)).count(False)
    print(f"clang-tidy checked {len(units)} units; {failed} had findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
