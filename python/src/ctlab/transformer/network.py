"""An encoder that reads a whole dialogue in one pass, in which no utterance attends to a later one."""

from collections.abc import Sequence
from pathlib import Path

import torch  # type: ignore[import-not-found]
import transformers  # type: ignore[import-not-found]

from . import TransformerError
from .dialogues import INTENTS
from .windows import UTTERANCE_TOKENS, Window, cut, marked

_HIDDEN = -1e4


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


class Network:
    def __init__(self, name: str | Path) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self.model = transformers.AutoModelForTokenClassification.from_pretrained(
                name,
                id2label=dict(enumerate(INTENTS)),
                ignore_mismatched_sizes=True,
                dtype=torch.float32,
                trust_remote_code=False,
            )
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        except Exception as error:  # Each library underneath has errors of its own.
            raise TransformerError(
                f"cannot load {name} as a model's folder or its name on Hugging Face: {_first_line(error)}"
            ) from None
        # No dropout even in training, which is short: a processor draws its masks slowly.
        self.model.to(self.device).eval()
        self._check_kind(name)

    def _check_kind(self, name: str | Path) -> None:
        refusal = f"{name} cannot be the parser; take a model such as BERT, RoBERTa or DistilBERT"
        if None in (self.tokenizer.cls_token_id, self.tokenizer.sep_token_id, self.tokenizer.pad_token_id):
            raise TransformerError(f"{refusal}: it lacks BERT's special tokens")
        try:
            with torch.no_grad():
                one, other = (self.scores([Window([[10, 11], [later, later]])])[0] for later in (12, 13))
        except (RuntimeError, ValueError, TypeError, IndexError) as error:
            raise TransformerError(f"{refusal}: {_first_line(error)}") from None
        if not torch.allclose(one, other, atol=1e-4):
            raise TransformerError(f"{refusal}: it lets an utterance see later ones")

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def windows(self, texts: Sequence[str]) -> list[Window]:
        encoded = self.tokenizer(
            list(marked(texts)),
            add_special_tokens=False,
            split_special_tokens=True,
            truncation=True,
            max_length=UTTERANCE_TOKENS,
        )
        return cut([[*tokens, self.tokenizer.sep_token_id] for tokens in encoded["input_ids"]])

    def scores(self, windows: Sequence[Window]) -> torch.Tensor:
        """A row for each utterance that is not carried: the mean of its tokens' scores for every intent."""
        length = 1 + max(map(len, windows))
        tokens = torch.full((len(windows), length), self.tokenizer.pad_token_id)
        tokens[:, 0] = self.tokenizer.cls_token_id
        turns = torch.full_like(tokens, length)  # Padding counts as later than everything.
        turns[:, 0] = 0
        spans = []
        for row, window in enumerate(windows):
            start = 1
            for turn, utterance in enumerate(window.utterances):
                span = (row, slice(start, start + len(utterance)))
                tokens[span] = torch.tensor(utterance)
                turns[span] = turn
                if turn >= window.carried:
                    spans.append(span)
                start += len(utterance)
        visible = turns[:, None, None, :] <= turns[:, None, :, None]
        logits = self._logits(tokens.to(self.device), visible.to(self.device))
        return torch.stack([logits[span].float().mean(0) for span in spans])

    def _logits(self, tokens: torch.Tensor, visible: torch.Tensor) -> torch.Tensor:
        mask = _HIDDEN * ~visible
        if self.model.config.model_type.startswith("deberta"):  # Its arguments take only a mask of padding.
            self.model.base_model.encoder.get_attention_mask = lambda _: visible
            mask = None
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self._has_bfloat16()):
            return self.model(input_ids=tokens, attention_mask=mask).logits

    def intents(self, texts: Sequence[str], count: int) -> list[str]:
        """Those of the last `count` texts."""
        best: list[int] = []
        windows = self.windows(texts)
        with torch.inference_mode():
            while len(best) < count:
                best = self.scores([windows.pop()]).argmax(1).tolist() + best
        return [INTENTS[index] for index in best[len(best) - count :]]

    def _has_bfloat16(self) -> bool:
        if self.model.config.model_type == "deberta":  # The first DeBERTa's own mask overflows it.
            return False
        if self.device.type == "cuda":
            return bool(torch.cuda.is_bf16_supported(including_emulation=False))
        return bool(torch.cpu._is_avx512_bf16_supported())
