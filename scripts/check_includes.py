"""Checks every #include of the given files against the folder table in docs/architecture.md."""

import re
import sys
from pathlib import Path

BELOW_MODELS = {"game", "formats/wire", "formats/files"}
BELOW_STORE = BELOW_MODELS | {"models", "experiments"}
MAY_INCLUDE: dict[str, set[str]] = {
    "game": set(),
    "formats/wire": {"game"},
    "formats/files": {"game", "formats/wire"},
    "models": BELOW_MODELS,
    "experiments": BELOW_MODELS | {"models"},
    "experiments/store": BELOW_STORE,
    "lab-client/connection": {"game", "formats/wire"},
    "lab-client": {"game", "formats/wire", "lab-client/connection"},
    "lab-server": BELOW_STORE | {"experiments/store", "lab-client/connection"},
    "analysis": BELOW_STORE | {"experiments/store"},
}
MAY_INCLUDE["cli"] = set(MAY_INCLUDE)
MAY_INCLUDE["tests"] = set(MAY_INCLUDE)

# These folders also compile for the browser, whose standard library lacks ranges, and which has no fmt.
PORTABLE = {"game", "formats/wire", "lab-client/connection", "lab-client"}
NOT_PORTABLE = re.compile(r"std::ranges|std::views|#include <(fmt/|ranges>|coroutine>)")


def folder_of(path: str) -> str | None:
    return max((folder for folder in MAY_INCLUDE if path.startswith(folder + "/")), key=len, default=None)


def faults_in(path: str) -> list[str]:
    home = folder_of(path)
    if home is None:
        return [f"{path}: its folder is not in the table of scripts/check_includes.py"]
    faults = []
    for number, line in enumerate(Path(path).read_text(encoding="utf-8").splitlines(), start=1):
        included = re.match(r'\s*#\s*include\s*["<]([^">]+)', line)
        target = folder_of(included[1]) if included else None
        if included and ".." in included[1]:
            faults.append(f"{path}:{number}: name a header by its path from the project's root")
        elif target not in (None, home, *MAY_INCLUDE[home]):
            faults.append(f"{path}:{number}: {home}/ may not include {target}/")
        if home in PORTABLE and NOT_PORTABLE.search(line):
            faults.append(f"{path}:{number}: {home}/ must compile for the browser, without ranges or fmt")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in sys.argv[1:] for fault in faults_in(path)) or None)
