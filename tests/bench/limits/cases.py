"""The limits that the manual states for files and flags, each with an input of any size."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Files = dict[str, str]
MB = 1 << 20


@dataclass
class Case:
    name: str
    limit: int
    command: str
    files: Callable[[int], Files] = lambda _: {}
    step: int = 1


def lines(rows: Iterable[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


def game(name: str = "g", side: int = 3, chips: str = "GGRB", others: str = "GY") -> str:
    board = ["".join("RGB"[(row + column) % 3] for column in range(side)) for row in range(side)]
    hands = {"proposer": {"at": [0, 0], "chips": chips}, "responder": {"at": [1, 1], "chips": others}}
    return json.dumps({"id": name, "board": board, "goal": [side - 1, side - 1], **hands})


def study(top: str = "", periods: int = 1, seats: int = 2, conditions: int = 1, **files: str) -> Files:
    entries = (
        f'[[conditions]]\nname = "c{each}"\nview = "task"\nseats = {seats}' for each in range(conditions)
    )
    text = f'periods = {periods}\nmatching.rule = "partner"\n{top}\n{lines(entries)}'
    return {"study.toml": text, **{name.replace("_", "."): body for name, body in files.items()}}


def domain(values: list[int]) -> str:
    issues = (
        f'[[issues]]\nname = "i{place}"\nvalues = {[f"v{each}" for each in range(count)]}\n'
        f"proposer = {list(range(count))}\nresponder = {list(range(count))[::-1]}"
        for place, count in enumerate(values)
    )
    return 'title = "Large"\n' + lines(issues)


def negotiation(values: list[int], count: int = 1) -> Files:
    entries = ",\n".join(f'{{ file = "d.toml", id = "d{each}" }}' for each in range(count))
    top = f'protocol = {{ kind = "alternating", turns = 4 }}\ndomains = [{entries}]'
    return study(top, d_toml=domain(values))


def genius(values: list[int], rows: int = 2) -> Files:
    issues = (
        f'<issue index="{place + 1}" name="i{place}" type="integer" lowerbound="1" upperbound="{count}"/>'
        for place, count in enumerate(values)
    )
    outcomes = (
        ",".join(str(1 + (row * 7 + place) % count) for place, count in enumerate(values))
        for row in range(rows)
    )
    return {
        "d.xml": f'<negotiation_template><utility_space><objective index="0" name="r">{lines(issues)}'
        "</objective></utility_space></negotiation_template>",
        "rows.csv": lines([",".join(f"i{place}" for place in range(len(values))), *outcomes]),
    }


def rounds(before: str = "", conditions: int = 1, note: str = "") -> Files:
    rows = (f"c{each},g,a{each},b{each},R,Y,accept,{note}" for each in range(conditions))
    header = "condition,game,proposer,responder,give,take,response,note"
    return {"games.jsonl": game(), "rounds.csv": before + lines([header, *rows])}


def questions(count: int) -> Files:
    entries = (
        f'[[questions]]\nid = "q{each}"\ntext = "Which?"\nchoices = ["A", "B"]' for each in range(count)
    )
    return study('questionnaire = "q.toml"', q_toml=lines(entries))


def listings(count: int) -> Files:
    rows = ["title,price,target", *(f"Lamp {each},200,120" for each in range(count))]
    return study('protocol.kind = "haggling"\nlistings.file = "l.csv"', l_csv=lines(rows))


def talk(count: int = 4, text: str = "hello") -> Files:
    turns = (f"{text},intro", "how about $90,init-price", "no 120,counter-price", "deal,agree\n<end>,")
    return {"talk.csv": lines(["text,meta_text", *(turns[each % 4] for each in range(count))])}


def frames(count: int) -> Files:
    entries = [
        {"name": f"f{each}", "messages": ["request(A, B, X)", "accept(B, A, X)"]} for each in range(count)
    ]
    return {"f.json": json.dumps({"format": 1, "frames": entries})}


def padded(files: Files, name: str, size: int, filler: str = "\n") -> Files:
    return {**files, name: files[name].ljust(size, filler)}


def tournament(top: str) -> Files:
    return {"t.toml": f'entrants = ["nash", "random"]\n{top}'}


CHECK = "check study.toml"
SIMULATE = "simulate study.toml --db s.db --seed 1"
SOLVE = "games solve g.jsonl"
ANALYZE = "analyze . --quick"
PLAY = "tournament t.toml --out out"
FOUR = "".join(colour * 15 for colour in "RG"), "B" * 15

CASES = [
    Case("Side of a board", 16, SOLVE, lambda n: {"g.jsonl": game(side=n)}),
    Case("Chips in a hand", 40, SOLVE, lambda n: {"g.jsonl": game(chips="R" * n)}),
    Case(
        "Exchanges",
        65_536,
        SOLVE,
        lambda n: {"g.jsonl": game(side=16, chips=FOUR[0], others=FOUR[1] + "Y" * (n // 4096 - 1))},
        4096,
    ),
    Case("Generated games", 1_000_000, "games generate --count {}"),
    Case(
        "Games of a study",
        100_000,
        CHECK,
        lambda n: study('games.file = "g.jsonl"', g_jsonl=lines(game(f"g{each}") for each in range(n))),
    ),
    Case("Conditions", 64, SIMULATE, lambda n: study(conditions=n)),
    Case("Seats", 20_000, SIMULATE, lambda n: study(seats=n), 2),
    Case("Periods", 1_000, SIMULATE, lambda n: study(periods=n)),
    Case("Rounds, in check", 1_000_000, CHECK, lambda n: study(periods=1000, seats=n // 500), 1000),
    Case("Bytes of a TOML file", MB, CHECK, lambda n: padded(study(), "study.toml", n)),
    Case(
        "Bytes of Markdown",
        MB // 4,
        CHECK,
        lambda n: study('consent = "c.md"', c_md=("*A* [b] **c\n\n" * n)[:n]),
    ),
    Case("Pages", 100, CHECK, lambda n: study('instructions = "i.md"', i_md="# Page\n\nText\n\n" * n)),
    Case("Questions", 100, SIMULATE, questions),
    Case(
        "Outcomes of a study's domain",
        1_000_000,
        SIMULATE,
        lambda n: negotiation([100, 100, n // 10_000]),
        10_000,
    ),
    Case("Domains of a study", 1_000, CHECK, lambda n: negotiation([3, 3], n)),
    Case(
        "Outcomes of a Genius domain",
        10_000_000,
        "domain estimate d.xml --bids rows.csv",
        lambda n: genius([10] * 6 + [n // 1_000_000]),
        1_000_000,
    ),
    Case(
        "Comparisons",
        20_000,
        "domain estimate d.xml --comparisons rows.csv",
        lambda n: genius([5, 6, 4], 2 * n),
    ),
    Case("Listings", 20_000, CHECK, listings),
    Case(
        "Bytes of an utterance",
        10_000,
        "dialogue parse talk.csv",
        lambda n: talk(text=("1 " * n)[: n - 1] + "k"),
    ),
    Case(
        "Bytes of dialogues",
        64 * MB,
        "dialogue parse talk.csv",
        lambda n: padded(talk(3_000_000), "talk.csv", n),
    ),
    Case("Utterances to train on", 500_000, "dialogue train talk.csv --only parser --out m.json", talk),
    Case("Frames", 200, "frames f.json --json", frames),
    Case("Lines above a header", 50, ANALYZE, lambda n: rounds("Title\n" * n)),
    Case("Bytes of a CSV row", MB, ANALYZE, lambda n: rounds(note="x" * (n - 23))),
    Case("Conditions of a CSV", 64, ANALYZE, lambda n: rounds(conditions=n)),
    Case("Bytes of a rounds.csv", 256 * MB, ANALYZE, lambda n: padded(rounds(), "rounds.csv", n)),
    Case("Repeats of a tournament", 10_000, PLAY, lambda n: tournament(f"repeats = {n}\ngames.count = 2")),
    Case("Games of a tournament", 100_000, PLAY, lambda n: tournament(f"repeats = 1\ngames.count = {n}")),
]
