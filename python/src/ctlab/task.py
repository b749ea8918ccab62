"""What is bargained over. It stays the same for a round, so it is read, and ranked, once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Any, overload

Json = dict[str, Any]
Terms = Mapping[str, str | float]


class PrivateError(LookupError):
    """The other side's scores were asked for, and this seat may not know them."""


@dataclass(frozen=True)
class Option:
    """An outcome that can be offered. Its scores are undiscounted."""

    terms: Terms = field(hash=False)
    """`give` and `take`, from the proposer's side; a domain's `outcome`; or in the table view, `cell`."""
    own: float
    """The score of this seat."""
    own_benefit: float
    """The score of this seat, less its score without a deal."""
    no_deal: bool = False
    """Offering it is the same as making no offer."""
    values: Mapping[str, str] = field(default_factory=dict, hash=False)
    """In a domain, the value of each issue, both by name."""
    _other: float | None = field(default=None, repr=False)
    _other_no_deal: float = field(default=0, repr=False)

    @property
    def other(self) -> float:
        if self._other is None:
            raise PrivateError("the other side's scores are private here; check turn.private")
        return self._other

    @property
    def other_benefit(self) -> float:
        return self.other - self._other_no_deal


@dataclass(frozen=True)
class Issue:
    name: str
    values: tuple[str, ...]
    weight: float
    """How much it counts for this seat."""
    evaluations: Mapping[str, float] = field(hash=False)
    """How good each value is for this seat, from 0 to 1."""


class _View(Sequence[Option]):
    """Makes an option only when it is asked for: a domain may have a million."""

    def __init__(self, task: Task, places: Sequence[int]) -> None:
        self._task = task
        self._places = places

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Option: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Option]: ...
    def __getitem__(self, index: int | slice) -> Option | Sequence[Option]:
        if isinstance(index, slice):
            return _View(self._task, self._places[index])
        return self._task.option(self._places[index])


class Task:
    """The outcomes that a view lists."""

    def __init__(self, view: Json) -> None:
        self.game: Json | None = view.get("game")
        self.issues: tuple[Issue, ...] = ()
        self.goals: tuple[Json, ...] = tuple((view.get("graph") or {}).get("goals", ()))
        listed = view.get("options", [])
        course: Json = view.get("course") or {}
        without: Json = next((each for each in listed if each.get("no_deal")), {})
        self.no_deal: float = course["no_deal"] if course else without.get("own", 0)
        self._other_no_deal: float = course.get("other_no_deal") or without.get("other", 0)
        self.options: Sequence[Option] = tuple(
            self._scored(terms_in(each), each["own"], each.get("other"), no_deal=each.get("no_deal", False))
            for each in listed
        )

    def option(self, place: int) -> Option:
        return self.options[place]

    def find(self, terms: Terms) -> Option | None:
        return self._by_terms.get(frozenset(terms.items()))

    def bid(self, values: Mapping[str, object]) -> Option:
        raise ValueError("this view has no issues; choose one of turn.options")

    @cached_property
    def ranked(self) -> Sequence[Option]:
        return tuple(sorted((each for each in self.options if not each.no_deal), key=lambda each: -each.own))

    @cached_property
    def _by_terms(self) -> dict[frozenset[tuple[str, str | float]], Option]:
        return {frozenset(option.terms.items()): option for option in self.options}

    def _scored(self, terms: Terms, own: float, other: float | None, **rest: Any) -> Option:
        return Option(
            terms, own, own - self.no_deal, _other=other, _other_no_deal=self._other_no_deal, **rest
        )


class DomainTask(Task):
    """Outcomes are numbered with the last issue changing fastest, and scored as ctlab scores them."""

    def __init__(self, view: Json) -> None:
        super().__init__({"course": view["course"]})
        brief = view["brief"]
        own = brief["own"]
        self.issues = tuple(
            Issue(each["name"], tuple(each["values"]), weight, dict(zip(each["values"], marks, strict=True)))
            for each, weight, marks in zip(brief["issues"], own["weights"], own["evaluations"], strict=True)
        )
        self._points: float = brief["points"]
        self._own_parts = _parts(own)
        self._other_parts = _parts(brief["other"]) if brief.get("other") else None
        self.options = _View(self, range(prod(len(issue.values) for issue in self.issues)))

    def option(self, place: int) -> Option:
        rest = place
        chosen: list[int] = []
        for issue in reversed(self.issues):
            rest, value = divmod(rest, len(issue.values))
            chosen.insert(0, value)
        return self._scored(
            {"outcome": place},
            self._score(self._own_parts, chosen),
            None if self._other_parts is None else self._score(self._other_parts, chosen),
            values={issue.name: issue.values[at] for issue, at in zip(self.issues, chosen, strict=True)},
        )

    def find(self, terms: Terms) -> Option | None:
        return self.option(int(terms["outcome"])) if "outcome" in terms else None

    def bid(self, values: Mapping[str, object]) -> Option:
        names = [issue.name for issue in self.issues]
        if set(values) != set(names):
            raise ValueError(f"a bid needs a value for each of {names}, and has {list(values)}")
        place = 0
        for issue in self.issues:
            value = str(values[issue.name])
            if value not in issue.evaluations:
                raise ValueError(f"{issue.name} has no value {value!r}; its values are {list(issue.values)}")
            place = place * len(issue.values) + issue.values.index(value)
        return self.option(place)

    @cached_property
    def ranked(self) -> Sequence[Option]:
        sums = [0.0]
        for parts in self._own_parts:
            sums = [total + part for total in sums for part in parts]
        return _View(self, sorted(range(len(sums)), key=sums.__getitem__, reverse=True))

    def _score(self, parts: list[list[float]], chosen: list[int]) -> float:
        total = sum(of_issue[at] for of_issue, at in zip(parts, chosen, strict=True))
        return self._points * min(round(total, 12), 1)  # As in ctlab, so that equal utilities are equal.


def _parts(profile: Json) -> list[list[float]]:
    """What each value of each issue adds to a utility."""
    pairs = zip(profile["weights"], profile["evaluations"], strict=True)
    return [[weight * mark for mark in marks] for weight, marks in pairs]


def terms_in(message: Json) -> Terms:
    return {key: message[key] for key in ("give", "take", "cell", "outcome", "price") if key in message}


def read_task(view: Json) -> Task:
    return DomainTask(view) if view.get("brief") else Task(view)
