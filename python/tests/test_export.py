import shutil
from pathlib import Path

import pandas as pd
import pytest
from ctlab import load_export
from support import ctlab, rows_of


@pytest.fixture(scope="module")
def export(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("export")
    ctlab("new", folder / "study")
    study = folder / "study/study.toml"
    study.write_text(study.read_text().replace('"Task versus table"', '"=1+1"'))
    ctlab("simulate", study, "--db", folder / "session.db", "--seed", "1")
    ctlab("export", folder / "session.db", "--out", folder / "data")
    return folder / "data"


def test_columns_have_the_types_of_the_codebook(export: Path) -> None:
    data = load_export(export)
    rounds = data.rounds
    assert len(rounds) == 224
    assert len(rounds[~rounds["practice"]]) == 192
    assert rounds["session"].dtype == data.session["session_seed"].dtype == "string"
    assert rounds["cell"].dtype == data.participants["q_age"].dtype == "Int64"
    assert data.participants["q_gender"].dtype == data.participants["q_clarity"].dtype == "Int64"
    assert rounds.loc[rounds["view"] == "task", "cell"].isna().all()
    assert rounds["proposer_score"].sum() == sum(
        int(r["proposer_score"]) for r in rows_of(export / "rounds.csv")
    )
    assert data.traces["at_ms"].dtype == "Int64"  # Even without a row.


def test_the_spreadsheet_guard_is_undone(export: Path) -> None:
    assert rows_of(export / "session.csv")[0]["study"] == "'=1+1"
    assert load_export(export).session["study"].tolist() == ["=1+1"]


def test_answers_stay_as_they_were_typed(export: Path, tmp_path: Path) -> None:
    folder = shutil.copytree(export, tmp_path / "data")
    cells = ["NA,", "007,7", "null,", "'-2.5,-2.5", "'tis,", "''=x,", '"zwölf,\nor so",', ","]
    (folder / "answers.csv").write_text("\n".join(["answer,value", *cells, ""]), encoding="utf-8")
    answers = load_export(folder).answers
    assert answers["answer"].tolist() == ["NA", "007", "null", "-2.5", "'tis", "'=x", "zwölf,\nor so", pd.NA]
    assert answers["value"].dropna().tolist() == [7, -2.5]


def test_an_export_without_acts_or_chat_loads(export: Path, tmp_path: Path) -> None:
    folder = shutil.copytree(export, tmp_path / "data")
    (folder / "acts.csv").unlink(missing_ok=True)
    data = load_export(folder)
    assert data.acts.empty and data.messages.empty and data.listings.empty


def test_what_is_not_an_export_is_named(export: Path, tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="ctlab export"):
        load_export(export.parent / "session.db")
    folder = shutil.copytree(export, tmp_path / "data")
    (folder / "answers.csv").write_text("answer,value\nx,many\n")
    with pytest.raises(ValueError, match="answers.csv: column value should hold number"):
        load_export(folder)
