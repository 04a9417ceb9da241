"""Where the learner stands, and what to do next."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.errors import BrokenKata
from harness.practice import workspace
from harness.practice.store import Records
from harness.practice.workspace import Workspace
from harness.problem.entries.entry import UNWRITTEN

# How much a kata's last review says against its pattern.
_TROUBLE = {"lapse": 1.0, "hard": 0.5, "good": 0.0}


class Standing(NamedTuple):
    kata: Listing
    status: Literal["new", "started", "solved"] = "new"
    due: date | None = None
    grade: str | None = None
    # There is work since its last pass, or a fresh stub that waits.
    unfinished: bool = False
    touched: float = 0
    # The file is no longer the old solution, so a review can go on in it.
    begun_anew: bool = False

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today


class Choice(NamedTuple):
    standing: Standing
    reason: Literal["review", "unfinished", "new"]


def standings(
    records: Records | None, place: Workspace, catalogue: Catalogue, katas: Sequence[Listing]
) -> list[Standing]:
    """Without records, the files alone say which katas are started."""

    def by_kata(query: str) -> dict[str, tuple[float, str, str]]:
        return {row[0]: row[1:] for row in records.sql(query)} if records else {}

    passed = by_kata(
        "SELECT kata, max(time) FROM attempts WHERE verdict = 'accepted' GROUP BY kata"
    )
    tried = by_kata(
        "SELECT kata, max(time) FROM attempts WHERE verdict IS NOT 'not_started' GROUP BY kata"
    )
    begun = by_kata(
        "SELECT kata, max(time) FROM events WHERE kind IN ('start', 'reset') GROUP BY kata"
    )
    reviews = by_kata("SELECT kata, max(id), due, grade FROM reviews GROUP BY kata")

    def standing(kata: Listing) -> Standing:
        last_pass, last_try, last_stub = (
            times.get(kata.name, (0,))[0] for times in (passed, tried, begun)
        )
        touched = max(last_try, last_stub)
        if not touched and not _is_written_in(place, catalogue, kata.name):
            return Standing(kata)
        _, due_text, grade = reviews.get(kata.name, (0, None, None))
        due = date.fromisoformat(due_text) if due_text else None
        rewriting = due is not None and last_try > last_pass and date.fromtimestamp(last_try) >= due
        return Standing(
            kata,
            "solved" if last_pass else "started",
            due,
            grade,
            unfinished=not last_pass or touched > last_pass,
            touched=touched,
            begun_anew=last_stub > last_pass or rewriting,
        )

    return [standing(kata) for kata in katas]


def _is_written_in(place: Workspace, catalogue: Catalogue, name: str) -> bool:
    if not os.path.isfile(path := place.file(name)):
        return False
    data = workspace.read_bytes(path, None)
    try:
        return UNWRITTEN.encode() not in data or not workspace.holds_stub(
            catalogue.load(name), data
        )
    except BrokenKata:
        return True


def choose(everything: Sequence[Standing], today: date) -> Choice | None:
    """A review that is due, else the latest unfinished kata, else the first new one."""
    if due := [each for each in everything if each.is_due(today)]:
        # A review in hand comes first, so that asking twice gives the same answer.
        return Choice(min(due, key=lambda each: (not each.begun_anew, each.due)), "review")
    if unfinished := [each for each in everything if each.unfinished]:
        return Choice(max(unfinished, key=lambda each: each.touched), "unfinished")
    return next((Choice(each, "new") for each in everything if each.status == "new"), None)


def weakest_patterns(everything: Sequence[Standing]) -> list[tuple[str, Counter[str]]]:
    """The patterns whose last reviews went worst, each with its count of grades."""
    grades: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for each in everything:
        if each.grade:
            grades[each.kata.pattern][each.grade] += 1

    def trouble(pattern: str) -> float:
        counts = grades[pattern]
        return sum(_TROUBLE[grade] * count for grade, count in counts.items()) / counts.total()

    ranked = sorted(filter(trouble, grades), key=trouble, reverse=True)
    return [(pattern, grades[pattern]) for pattern in ranked[:3]]


def checks_by_day(records: Records) -> Counter[date]:
    rows = records.sql("SELECT time FROM attempts WHERE verdict IS NOT NULL")
    return Counter(date.fromtimestamp(time) for (time,) in rows)
