"""A line of JSON answers each line of JSON. Nothing is remembered between them."""

import json
from collections.abc import Callable, Iterable
from typing import TextIO

VERSION = 1

Intents = Callable[[list[str], int], list[str]]


def _read_request(line: bytes) -> tuple[list[str], int]:
    request = json.loads(line)
    if not isinstance(request, dict) or request.get("type") != "parse" or request.get("version") != VERSION:
        raise ValueError(f'expected an object with "type": "parse" and "version": {VERSION}')
    texts, count = request.get("texts"), request.get("count", 1)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise ValueError('"texts" should be a list of strings')
    if not isinstance(count, int) or not 0 <= count <= len(texts):
        raise ValueError(f'"count" should be from 0 to {len(texts)}, the number of texts')
    # The tokenizers refuse half a surrogate pair.
    return [text.encode(errors="replace").decode() for text in texts], count


def serve(intents: Intents, requests: Iterable[bytes], answers: TextIO) -> None:
    for line in requests:
        answer: dict[str, object]
        try:
            texts, count = _read_request(line)
        except ValueError as error:
            answer = {"type": "error", "message": str(error)}
        else:
            answer = {"type": "intents", "intents": intents(texts, count) if count else []}
        print(json.dumps({**answer, "version": VERSION}), file=answers, flush=True)
