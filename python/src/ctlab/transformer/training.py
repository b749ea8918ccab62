"""Fine-tuning."""

import random
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch  # type: ignore[import-not-found]
import transformers  # type: ignore[import-not-found]

from .dialogues import Dialogue
from .network import Network
from .windows import Window

BATCH_TOKENS = 700
REPORT_STEPS = 50


@dataclass
class Example:
    window: Window
    labels: list[int]


def _examples(network: Network, dialogues: Sequence[Dialogue]) -> Iterator[Example]:
    for dialogue in dialogues:
        labels = iter(dialogue.labels)
        for window in network.windows(dialogue.texts):
            yield Example(window, [next(labels) for _ in window.utterances[window.carried :]])


def _batches(examples: Sequence[Example], chance: random.Random) -> list[list[Example]]:
    """One epoch, with windows of like length together so that little is padding."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.window) + 4 * chance.random()):
        if (len(batches[-1]) + 0.5) * len(example.window) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    chance.shuffle(batches)
    return batches


def _freeze_lower_layers(model: transformers.PreTrainedModel) -> None:
    """The embeddings and the lowest third of the layers stay as they are, to save time."""
    model.base_model.embeddings.requires_grad_(False)
    for part in model.modules():
        if isinstance(part, torch.nn.ModuleList) and len(part) == model.config.num_hidden_layers:
            part[: len(part) // 3].requires_grad_(False)


class _Progress:
    def __init__(self, steps: int) -> None:
        self._steps = steps
        self._start = time.monotonic()
        self._loss = self._correct = self._count = 0.0

    def note(self, step: int, loss: float, correct: int, count: int) -> None:
        self._loss += loss * count
        self._correct += correct
        self._count += count
        if step % REPORT_STEPS and step not in (10, self._steps):
            return
        minutes = (time.monotonic() - self._start) / 60
        print(
            f"Step {step} of {self._steps}: loss {self._loss / self._count:.3f}, "
            f"{self._correct / self._count:.1%} right in training, {minutes:.1f} minutes gone, "
            f"about {minutes / step * (self._steps - step):.0f} to go",
            file=sys.stderr,
        )
        self._loss = self._correct = self._count = 0.0


def fine_tune(base: str, dialogues: Sequence[Dialogue], epochs: int, rate: float, seed: int) -> Network:
    torch.manual_seed(seed)
    chance = random.Random(seed)
    network = Network(base)
    examples = list(_examples(network, dialogues))
    batches = [batch for _ in range(epochs) for batch in _batches(examples, chance)]
    _freeze_lower_layers(network.model)
    weights = [each for each in network.model.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(weights, lr=rate, betas=(0.9, 0.98), fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, len(batches) // 20, len(batches))
    progress = _Progress(len(batches))
    for step, batch in enumerate(batches, 1):
        labels = torch.tensor([label for each in batch for label in each.labels], device=network.device)
        scores = network.scores([each.window for each in batch])
        loss = torch.nn.functional.cross_entropy(scores, labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        progress.note(step, loss.item(), int((scores.argmax(1) == labels).sum()), len(labels))
    return network
