"""The transformer parser on the first of the five folds of tests/bench/dialogue.cpp."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from ctlab.transformer.dialogues import INTENTS, Dialogue, read_dialogues
from ctlab.transformer.folder import MARKER

CORPUS = Path(__file__).resolve().parents[4] / "shared/data/dialogue/intents"
FOLDS = 5
COMMAND = [sys.executable, "-m", "ctlab.transformer"]


def train(dialogues: list[Dialogue], base: str, folder: str) -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".csv", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["text", "meta_text"])
        for dialogue in dialogues:
            rows.writerows(zip(dialogue.texts, (INTENTS[label] for label in dialogue.labels), strict=True))
            rows.writerow(["<end>", "<end>"])
        file.flush()
        start = time.monotonic()
        subprocess.run(
            [*COMMAND, "train", file.name, "--base", base, "--out", folder], check=True, stdout=sys.stderr
        )
    used = os.times()
    print(
        f"Trained {base} on {len(dialogues)} dialogues in {(time.monotonic() - start) / 60:.0f} minutes "
        f"({(used.children_user + used.children_system) / 60:.0f} of processor time)",
        flush=True,
    )


def score(dialogues: list[Dialogue], folder: str) -> None:
    requests = "".join(
        json.dumps({"type": "parse", "version": 1, "texts": each.texts, "count": len(each.texts)}) + "\n"
        for each in dialogues
    )
    served = subprocess.run(
        [*COMMAND, "serve", folder], input=requests, text=True, stdout=subprocess.PIPE, check=True
    )
    answers = [intent for line in served.stdout.splitlines() for intent in json.loads(line)["intents"]]
    labels = [INTENTS[label] for each in dialogues for label in each.labels]
    agreed = Counter(label for label, answer in zip(labels, answers, strict=True) if label == answer)
    named = Counter(labels + answers)
    f1 = {intent: 2 * agreed[intent] / max(1, named[intent]) for intent in INTENTS}
    print(
        f"Fold 1, {len(labels)} utterances: accuracy {agreed.total() / len(labels):.2%}, "
        f"macro-F1 {sum(f1.values()) / len(f1):.3f}"
    )
    for intent in INTENTS:
        print(f"{intent:14} F1 {f1[intent]:.3f}")


def main(folder: str, base: str) -> None:
    corpus = [dialogue for file in sorted(CORPUS.iterdir()) for dialogue in read_dialogues(file)]
    if not Path(folder, MARKER).exists():
        train([each for index, each in enumerate(corpus) if index % FOLDS], base, folder)
    score(corpus[::FOLDS], folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
