"""Reasons: what can be claimed, which claims a seat knows to be true, and which outcomes meet one."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ctlab.task import Json, Option, Task

Square = tuple[int, int]


@dataclass(frozen=True)
class Claim:
    """A reason for an offer. `subject` and `detail` are as in docs/wire.md."""

    kind: Literal["goal", "problem", "threat"]
    subject: int
    detail: int = 0


def true_claims(task: Task, side: str, their_offer: Option | None) -> tuple[Claim, ...]:
    if task.game:
        return (Claim("goal", *(task.game[side].get("goal") or task.game["goal"])),)
    return _true_in_domain(task) if task.issues else _true_in_graph(task, their_offer)


def meets(task: Task, claimant: str, claim: Claim, offer: Option, option: Option) -> bool:
    """`offer` is the one that the claim explains."""
    if task.game:
        return _met_on_board(task.game, claimant, claim, option)
    if task.issues:
        issue = task.issues[claim.subject]
        value = option.values[issue.name]
        if claim.kind == "threat":
            return value == offer.values[issue.name]
        return (value == issue.values[claim.detail]) == (claim.kind == "goal")
    goal = task.goals[claim.subject]
    if claim.kind == "threat":
        return option.terms["outcome"] not in goal["threatened_by"]
    return option.terms["outcome"] in goal["achieved_by"]


def _true_in_domain(task: Task) -> tuple[Claim, ...]:
    marks = [list(issue.evaluations.values()) for issue in task.issues]
    stakes = [issue.weight * (max(each) - min(each)) for issue, each in zip(task.issues, marks, strict=True)]
    claims: list[Claim] = []
    for at in sorted(range(len(stakes)), key=lambda at: -stakes[at]):
        best, worst = max(marks[at]), min(marks[at])
        claims += [Claim("goal", at, value) for value, mark in enumerate(marks[at]) if mark == best > worst]
        claims += [
            Claim("problem", at, value) for value, mark in enumerate(marks[at]) if mark == worst < best
        ]
        if stakes[at] == max(stakes):
            claims.append(Claim("threat", at))
    return tuple(claims)


def _true_in_graph(task: Task, their_offer: Option | None) -> tuple[Claim, ...]:
    claims: list[Claim] = []
    alone = [option.terms["outcome"] for option in task.options if option.no_deal]
    for at, goal in sorted(enumerate(task.goals), key=lambda each: -each[1]["worth"]):
        if goal["worth"] <= 0:
            break
        claims.append(Claim("goal", at))
        if not any(outcome in goal["achieved_by"] for outcome in alone):
            claims.append(Claim("problem", at))
        if their_offer and their_offer.terms["outcome"] in goal["threatened_by"]:
            claims.append(Claim("threat", at))
    return tuple(claims)


def _met_on_board(game: Json, claimant: str, claim: Claim, option: Option) -> bool:
    gained, lost = (Counter(str(option.terms.get(key, ""))) for key in ("take", "give"))
    if claimant == "responder":
        gained, lost = lost, gained
    if claim.kind == "goal":
        row, column = game[claimant]["at"]
        chips = Counter(game[claimant]["chips"]) + gained - lost
        return _reaches(game["board"], (row, column), (claim.subject, claim.detail), chips)
    colour = sorted({*"".join(game["board"]), *game["proposer"]["chips"], *game["responder"]["chips"]})[
        claim.subject
    ]
    return gained[colour] > 0 if claim.kind == "problem" else lost[colour] == 0


def _reaches(board: list[str], start: Square, goal: Square, chips: Counter[str]) -> bool:
    pending = [(start, "".join(sorted(chips.elements())))]
    seen = set(pending)
    while pending:
        (row, column), hand = pending.pop()
        if (row, column) == goal:
            return True
        if abs(row - goal[0]) + abs(column - goal[1]) > len(hand):
            continue
        for down, across in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= down < len(board) and 0 <= across < len(board[0]) and board[down][across] in hand:
                state = ((down, across), hand.replace(board[down][across], "", 1))
                if state not in seen:
                    seen.add(state)
                    pending.append(state)
    return False
