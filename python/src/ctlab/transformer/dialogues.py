"""Labelled dialogues, read as `ctlab dialogue train` reads them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from . import TransformerError

INTENTS = (
    "intro",
    "inquire",
    "inform",
    "init-price",
    "vague-price",
    "counter-price",
    "insist",
    "disagree",
    "agree",
    "supplemental",
    "thanks",
    "unknown",
)
MAX_FILE_MEGABYTES = 64
MAX_UTTERANCE_BYTES = 10_000
MAX_ROWS_ABOVE_HEADER = 50


@dataclass
class Dialogue:
    texts: list[str] = field(default_factory=list)
    labels: list[int] = field(default_factory=list)
    """Places in INTENTS."""


def _keyword(cell: str) -> str:
    return re.sub(r"[ .-]", "_", cell.strip().lower())


_LABELS = {_keyword(name): place for place, name in enumerate(INTENTS)} | {
    "inquiry": INTENTS.index("inquire")
}


def _decode(file: Path) -> str:
    limit = MAX_FILE_MEGABYTES << 20
    with file.open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise TransformerError(f"{file}: larger than the limit of {MAX_FILE_MEGABYTES} MB; split it")
    try:
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise TransformerError(
            f'{file}:{line}: this is not UTF-8 text; save the file as "CSV UTF-8"'
        ) from None


def _rows(text: str, separator: str, file: Path) -> Iterator[tuple[int, list[str]]]:
    """Those that hold anything, each with the line where it starts."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise TransformerError(f"{file}:{line}: {error}; is a quote left open?") from None


def _table(file: Path) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header is the first row that has both columns, under any separator."""
    text = _decode(file)
    for separator in ",;\t|":
        rows = _rows(text, separator, file)
        with suppress(TransformerError):  # Under the wrong separator, quotes need not pair up.
            for _, cells in islice(rows, MAX_ROWS_ABOVE_HEADER + 1):
                if {"text", "meta_text"} <= set(map(_keyword, cells)):
                    return cells, (row for row in rows if row[1] != cells)
    raise TransformerError(f"{file}: found no header; the first row should name the columns text, meta_text")


def _utterance(header: list[str], cells: list[str], place: str) -> tuple[str, int] | None:
    """Nothing, for the row that closes a dialogue."""
    if any(cell.strip() for cell in cells[len(header) :]):
        raise TransformerError(
            f"{place}: the row has {len(cells)} cells and the header {len(header)}; "
            "put quotes around a cell that holds the separator"
        )
    row = dict(zip(header, map(str.strip, cells), strict=False))
    text, label = row.get("text", ""), row.get("meta_text", "")
    if len(text.encode()) > MAX_UTTERANCE_BYTES:
        raise TransformerError(
            f"{place}: the text has over {MAX_UTTERANCE_BYTES} bytes; is a quote left open?"
        )
    if _keyword(text) == "<end>":
        return None
    if _keyword(label) not in _LABELS:
        raise TransformerError(
            f'{place}: column "meta_text" should be one of {", ".join(INTENTS)}, but is {label[:40]!r}'
        )
    # ctlab's own files put an apostrophe before what a spreadsheet would take for a formula.
    return re.sub(r"^'(?=[' ]*[=+@-])", "", text), _LABELS[_keyword(label)]


def read_dialogues(file: Path) -> list[Dialogue]:
    names, rows = _table(file)
    header = [_keyword(name) for name in names]
    for name in ("text", "meta_text"):
        if header.count(name) > 1:
            raise TransformerError(f'{file}: two columns are called "{name}"; rename one')
    dialogues = [Dialogue()]
    for line, cells in rows:
        if utterance := _utterance(header, cells, f"{file}:{line}"):
            dialogues[-1].texts.append(utterance[0])
            dialogues[-1].labels.append(utterance[1])
        else:
            dialogues.append(Dialogue())
    return [each for each in dialogues if each.texts]
