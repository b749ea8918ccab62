"""A small real model, trained for seconds."""

import csv
import subprocess
import sys
from pathlib import Path

import huggingface_hub  # type: ignore[import-not-found]
import pytest
import transformers  # type: ignore[import-not-found]
from ctlab.transformer import TransformerError
from ctlab.transformer.command import main
from ctlab.transformer.network import Network

# Only the history tells the two "sure" apart, and the rules know neither.
LABELLED = (
    "text,meta_text\n"
    + "does it work,inquire\nsure,inform\n<end>,\nten dollars,init-price\nsure,agree\ncheers,thanks\n<end>,\n"
    * 2
)


@pytest.fixture(scope="module")
def base() -> str:
    files = ["config.json", "model.safetensors", "tokenizer*.json"]
    try:
        return str(
            huggingface_hub.snapshot_download("sentence-transformers/all-MiniLM-L6-v2", allow_patterns=files)
        )
    except OSError as error:
        print(f"\nSKIPPED: fine-tuning, since Hugging Face gives no model ({type(error).__name__})")
        pytest.skip()


def test_ctlab_parses_with_what_was_trained(
    base: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    file, folder = tmp_path / "labelled.csv", str(tmp_path / "model")
    file.write_text(LABELLED)
    settings = ["--base", base, "--out", folder, "--epochs", "30", "--rate", "5e-4"]
    monkeypatch.setattr(sys, "argv", ["ctlab-transformer", "train", str(file), *settings])
    main()
    output = subprocess.check_output(
        ["ctlab", "dialogue", "parse", file, "--model", folder], text=True, timeout=200
    )
    assert list(csv.reader(output.splitlines()))[1:7] == [
        ["inquire", "", "does it work"],
        ["inform", "", "sure"],
        ["<end>", "", "<end>"],
        ["init-price", "10", "ten dollars"],
        ["agree", "", "sure"],
        ["thanks", "", "cheers"],
    ]


def test_neither_later_text_nor_padding_changes_a_score(base: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(Network, "_has_bfloat16", lambda _: False)
    network = Network(base)
    texts = ["hello", "would you take 5", "no, 9", "deal"]
    whole, start = network.windows(texts), network.windows(texts[:2])
    alone = network.scores(start)
    assert network.scores(whole)[:2].allclose(alone, atol=1e-4)
    assert network.scores(start + whole)[:2].allclose(alone, atol=1e-4)
    assert len(network.intents(["word " * 200] * 6, 6)) == 6


def test_a_model_that_would_see_later_text_is_refused(base: str, tmp_path: Path) -> None:
    # MobileBERT joins each token's embedding with its neighbours', which no mask can hide.
    transformers.set_seed(1)
    config = transformers.MobileBertConfig(vocab_size=200, num_hidden_layers=1, initializer_range=0.2)
    transformers.MobileBertModel(config).save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(base).save_pretrained(tmp_path)
    with pytest.raises(TransformerError, match="see later ones"):
        Network(tmp_path)
