"""How a dialogue is laid out for the model. Nothing here depends on later text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

UTTERANCE_TOKENS = 96
WINDOW_TOKENS = 500
CARRIED_UTTERANCES = 3

_NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?)(k\b)?")


def marked(texts: Sequence[str]) -> Iterator[str]:
    """Each text, after a word on how its numbers stand to earlier ones: models compare numbers badly."""
    seen: set[float] = set()
    latest: set[float] = set()
    for text in map(str.lower, texts):
        numbers = {float(digits.replace(",", "")) * (1000 if k else 1) for digits, k in _NUMBER.findall(text)}
        if not numbers:
            yield f" {text}"
            continue
        mark = "first" if not seen else "new" if numbers - seen else "same" if numbers & latest else "old"
        yield f" {mark}: {text}"
        seen |= numbers
        latest = numbers


@dataclass
class Window:
    """Consecutive utterances that the model reads at once."""

    utterances: list[list[int]]
    carried: int = 0
    """So many at the start are only history, and were answered in the window before."""

    def __len__(self) -> int:
        return sum(map(len, self.utterances))


def cut(utterances: Sequence[list[int]]) -> list[Window]:
    """Most dialogues fit in one window."""
    windows: list[Window] = []
    for tokens in utterances:
        if not windows or len(windows[-1]) + len(tokens) > WINDOW_TOKENS:
            history = windows[-1].utterances[-CARRIED_UTTERANCES:] if windows else []
            windows.append(Window(history, len(history)))
        windows[-1].utterances.append(tokens)
    return windows
