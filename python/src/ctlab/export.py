"""Loads the folder that `ctlab export` writes. Its codebook says what each column holds."""

from __future__ import annotations

import os
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING

# Importing pandas takes ten times as long as starting an agent, so it waits until it is needed.
if TYPE_CHECKING:
    import pandas as pd

# The apostrophe that keeps a spreadsheet from running a text.
_GUARD = r"^'(?=[' ]*[=+\-@\t\r])"
_NUMBERS = ("number", "scale", "1 = ")
_OPTIONAL = ("acts", "messages", "listings")


@dataclass(frozen=True, eq=False, repr=False)
class Export:
    """The research data. `payments.csv` names seats, and is left out."""

    rounds: pd.DataFrame
    acts: pd.DataFrame
    """A row for each move of a negotiation. Empty if the export has no such table, like the next two."""
    messages: pd.DataFrame
    """A row for each message of chat. Its intent and price are model-labelled."""
    listings: pd.DataFrame
    participants: pd.DataFrame
    answers: pd.DataFrame
    quiz_attempts: pd.DataFrame
    questions: pd.DataFrame
    traces: pd.DataFrame
    interventions: pd.DataFrame
    games: pd.DataFrame
    session: pd.DataFrame
    codebook: pd.DataFrame


def load_export(folder: str | os.PathLike[str]) -> Export:
    """Texts and ids are `string`, flags `boolean`, and numbers `Int64` or `Float64`. An empty cell is NA."""
    path = Path(folder)
    if not (path / "codebook.csv").is_file() or not (path / "rounds.csv").is_file():
        raise FileNotFoundError(
            f"{path} is not an export; make one with: ctlab export SESSION.db --out FOLDER"
        )
    codebook = _read_texts(path / "codebook.csv")
    return Export(**{table.name: _read_table(path, table.name, codebook) for table in fields(Export)})


def _read_texts(file: Path) -> pd.DataFrame:
    import pandas as pd

    table = pd.read_csv(file, dtype="string", keep_default_na=False, na_values=[""], encoding="utf-8-sig")
    for column in table.columns:
        table[column] = table[column].str.replace(_GUARD, "", regex=True)
    return table


def _read_table(folder: Path, name: str, codebook: pd.DataFrame) -> pd.DataFrame:
    import pandas as pd

    file = folder / f"{name}.csv"
    if name in _OPTIONAL and not file.exists():
        return pd.DataFrame()
    table = _read_texts(file)
    entries = codebook[codebook["table"] == name]
    for column, values in zip(entries["column"], entries["values"], strict=True):
        if column not in table:
            continue
        try:
            if values == "0 or 1":
                table[column] = _as_numbers(table[column]).astype("boolean")
            elif values.startswith(_NUMBERS):
                table[column] = _as_numbers(table[column])
        except (TypeError, ValueError) as error:
            raise ValueError(f"{file}: column {column} should hold {values}: {error}; export again") from None
    return table


def _as_numbers(texts: pd.Series[str]) -> pd.Series[int] | pd.Series[float]:
    if texts.dropna().str.fullmatch(r"-?\d{1,18}").all():
        return texts.astype("Int64")
    return texts.astype("Float64")
