"""Simulated choices among 256 alternatives, as CSV files."""

import itertools
import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy

Menu = list[tuple[float, float]]

MENUS = 1000
CHOICES_A_SUBJECT = 20
WEIGHTS = (0.04, 0.015)


def subsets(hand: str) -> list[Counter[str]]:
    return [Counter(chips) for size in range(len(hand) + 1) for chips in itertools.combinations(hand, size)]


def colored_trails_menus(ctlab: str) -> list[Menu]:
    """Both benefits for each of the 256 ways to share out a game's eight chips."""
    games = subprocess.check_output([ctlab, "games", "generate", "--count", str(MENUS)], text=True)
    solutions = subprocess.check_output([ctlab, "games", "solve", "-"], input=games, text=True)

    def key(chips: Counter[str]) -> str:
        return "".join(sorted(chips.elements()))

    def benefits(game_line: str, solution_line: str) -> Iterator[tuple[float, float]]:
        game, solution = json.loads(game_line), json.loads(solution_line)
        scores = {
            (key(Counter(e["give"])), key(Counter(e["take"]))): e["scores"] for e in solution["exchanges"]
        }
        hands = (subsets(game[side]["chips"]) for side in ("proposer", "responder"))
        for give, take in itertools.product(*hands):
            own, other = scores[key(give - take), key(take - give)]
            yield own - solution["no_deal"][0], other - solution["no_deal"][1]

    return [list(benefits(*lines)) for lines in zip(games.splitlines(), solutions.splitlines(), strict=True)]


def continuous_menus() -> list[Menu]:
    return numpy.random.default_rng(1).normal(0, 40, (MENUS, 256, 2)).round(4).tolist()


def write_choices(file: Path, menus: list[Menu], choices: int, shuffled: bool = False) -> None:
    random = numpy.random.default_rng(2)
    utilities = numpy.array(menus) @ WEIGHTS
    endings = [[f"{alt},0,{own},{other}\n" for alt, (own, other) in enumerate(menu)] for menu in menus]

    def rows() -> Iterator[str]:
        for number in range(choices):
            menu = random.integers(len(menus))
            chosen = numpy.argmax(utilities[menu] + random.gumbel(size=256))
            lines = endings[menu].copy()
            lines[chosen] = lines[chosen].replace(",0,", ",1,", 1)
            start = f"{number // CHOICES_A_SUBJECT},{number},"
            yield start + start.join(lines)

    with file.open("w") as out:
        out.write("subject,set,alt,chosen,own,other\n")
        if shuffled:
            lines = "".join(rows()).splitlines(keepends=True)
            out.writelines(lines[place] for place in random.permutation(len(lines)))
        else:
            out.writelines(rows())
