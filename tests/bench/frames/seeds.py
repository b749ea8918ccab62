"""Plays one repeat of a tournament for each of 20 seeds, with reasons and with proposals only."""

import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

SEEDS = range(101, 121)
T_QUANTILE = 2.093  # Two-sided 95%, with 19 degrees of freedom.
LEARNER, FROZEN = "frames", "frames-frozen"

# By kind of scenario, agent and measure: one mean for each seed.
Means = dict[tuple[str, str, str], list[float]]


def play(ctlab: str, text: str) -> Means:
    means: Means = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "tournament.toml")
        file.write_text(text.replace("repeats = 20", "repeats = 1"))
        for seed in SEEDS:
            command = [
                ctlab,
                "tournament",
                str(file),
                "--out",
                f"{folder}/out",
                "--seed",
                str(seed),
                "--json",
            ]
            results = json.loads(subprocess.check_output(command))
            for kind, part in (("games", results), ("links", results["links"])):
                for entry in part["ranking"]:
                    for measure in ("gain", "joint_gain", "agreement"):
                        means[kind, entry["name"], measure].append(entry[measure]["mean"])
                    for met in entry["against"]:
                        means[kind, entry["name"], "gain against " + met["name"]].append(met["gain"]["mean"])
                    real = [met["gain"]["mean"] for met in entry["against"] if met["name"] != "random"]
                    means[kind, entry["name"], "gain against all but random"].append(statistics.mean(real))
    return means


def lead(one: list[float], two: list[float]) -> str:
    leads = [a - b for a, b in zip(one, two, strict=True)]
    mean = statistics.mean(leads)
    margin = T_QUANTILE * statistics.stdev(leads) / len(leads) ** 0.5
    return f"{mean:.2f} [{mean - margin:.2f}, {mean + margin:.2f}]"


def main() -> None:
    ctlab, text = sys.argv[1], Path(sys.argv[2]).read_text()
    reasons = play(ctlab, text)
    proposals = play(ctlab, text.replace('kind = "reasons"', 'kind = "alternating"'))
    for kind, measure in [(kind, measure) for kind, agent, measure in reasons if agent == LEARNER]:
        learner, frozen = reasons[kind, LEARNER, measure], reasons[kind, FROZEN, measure]
        print(
            f"{kind}, {measure}: learner {statistics.mean(learner):.2f},",
            f"frozen {statistics.mean(frozen):.2f},",
            f"lead {lead(learner, frozen)};",
            f"reasons less proposals {lead(learner, proposals[kind, LEARNER, measure])}",
        )


if __name__ == "__main__":
    main()
