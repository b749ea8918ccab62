"""What of the transformer parser needs no torch; these tests run without the extra."""

import io
import json
import subprocess
from pathlib import Path

import pytest
from ctlab.transformer.dialogues import Dialogue, read_dialogues
from ctlab.transformer.serving import serve
from ctlab.transformer.windows import cut, marked

CLEAN = 'text,meta_text\nhi,intro\n<end>,<end>\n"$1,200",init-price\n=ok,inquire\n'
SAVED = (
    "My labels\r\n\r\nid;Text;Meta Text\r\n1; hi ;Intro\r\n;;\r\n2;<END>\r\n"
    "id;Text;Meta Text\r\n3;$1,200;init price;\r\n4;'=ok;inquiry\r\n5;<end>;"
)


def refusal(*arguments: str | Path) -> str:
    result = subprocess.run(["ctlab-transformer", *arguments], capture_output=True, text=True, timeout=60)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.parametrize(("text", "encoding"), [(CLEAN, "utf-8"), (SAVED, "utf-8-sig"), (SAVED, "utf-16")])
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path: Path, text: str, encoding: str) -> None:
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert read_dialogues(tmp_path / "a.csv") == [Dialogue(["hi"], [0]), Dialogue(["$1,200", "=ok"], [3, 1])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN + "ok,agre\n", 'a.csv:6: column "meta_text" should be one of intro,'),
        (CLEAN + "no, thanks,disagree\n", "a.csv:6: the row has 3 cells"),
        (CLEAN + "café,intro\n", "a.csv:6: this is not UTF-8"),
        ("text\nhi\n", "a.csv: found no header"),
        ("text,meta_text\nhi,intro\n", "needs 2 dialogues"),
        (CLEAN, "pip install './python[transformer]'"),
    ],
)
def test_training_names_what_is_wrong(tmp_path: Path, text: str, cause: str) -> None:
    (tmp_path / "a.csv").write_bytes(text.encode("latin-1"))
    assert cause in refusal("train", tmp_path / "a.csv", "--base", "any", "--out", tmp_path / "model")


def test_a_folder_that_is_not_ours_is_neither_served_nor_overwritten(tmp_path: Path) -> None:
    (tmp_path / "a.csv").write_text(CLEAN)
    assert "exists already" in refusal("train", tmp_path / "a.csv", "--base", "any", "--out", tmp_path)
    assert "no readable ctlab-transformer.json" in refusal("serve", tmp_path)


def test_marks_say_how_numbers_stand_to_earlier_ones() -> None:
    texts = ["Hi", "$1,200", "900?", "no", "900", "1.2K"]
    assert list(marked(texts)) == [" hi", " first: $1,200", " new: 900?", " no", " same: 900", " old: 1.2k"]


def test_a_long_dialogue_is_cut_into_windows_that_carry_history() -> None:
    windows = cut([[turn] * 97 for turn in range(8)])
    turns = [[tokens[0] for tokens in each.utterances] for each in windows]
    assert turns == [[0, 1, 2, 3, 4], [2, 3, 4, 5, 6], [4, 5, 6, 7]]
    assert [each.carried for each in windows] == [0, 3, 3]


def test_a_bad_request_gets_an_error_and_the_next_an_answer() -> None:
    start = b'{"type": "parse", "version": 1, "texts": '
    requests = [b"\xff", b"[]", start + b"[1]}", start + b'[], "count": 1}', start + b'["a", "b"]}']
    output = io.StringIO()
    serve(lambda texts, count: texts[-count:], requests, output)
    *errors, answer = map(json.loads, output.getvalue().splitlines())
    assert [each["type"] for each in errors] == ["error"] * 4
    assert answer == {"type": "intents", "version": 1, "intents": ["b"]}
