"""The folder of a fine-tuned model: Hugging Face's files, and one of ours that is written last."""

import json
from collections.abc import Mapping
from pathlib import Path

from . import TransformerError

MARKER = "ctlab-transformer.json"
FORMAT = "ctlab-transformer"
VERSION = 1


def prepare(folder: Path) -> None:
    """Fails now rather than after an hour of training."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TransformerError(f"{folder} exists already; give --out a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).touch()
    (folder / MARKER).unlink()


def mark(folder: Path, settings: Mapping[str, object]) -> None:
    (folder / MARKER).write_text(
        json.dumps({"format": FORMAT, "version": VERSION, **settings}, indent=2) + "\n"
    )


def check(folder: Path) -> None:
    try:
        marker = json.loads((folder / MARKER).read_bytes())
        found = marker["format"], marker["version"]
    except (OSError, ValueError, KeyError, TypeError):
        raise TransformerError(
            f"{folder} has no readable {MARKER}; give a folder that ctlab-transformer train wrote"
        ) from None
    if found != (FORMAT, VERSION):
        raise TransformerError(
            f"{folder / MARKER}: version {found[1]}, but this ctlab reads {VERSION}; train it again"
        )
