"""What the history says: weak patterns, recurring mistakes and the learner's pace."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from statistics import fmean, median
from typing import NamedTuple

from harness.catalogue.index import Listing
from harness.practice.progress import Progress
from harness.practice.store.records import Records
from harness.practice.store.rows import DrillKind, DrillRow, Review

# How much a kata's last review says against its pattern.
TROUBLE = {"lapse": 1.0, "hard": 0.5, "good": 0.0}
MAX_LISTED, RECENT_DRILLS = 3, 10
INTERVIEW_MINUTES = {"easy": 15, "medium": 25, "hard": 40}
USUAL_REVIEW_MINUTES = {"easy": 5, "medium": 10, "hard": 15}
DRILL_MINUTES: dict[DrillKind, int] = {"pattern": 1, "recall": 3, "debug": 4, "test": 3}
# A pass outside this range of minutes was pasted in, or had a break in it.
MIN_SOLVE_MINUTES, MAX_SOLVE_MINUTES = 0.5, 120
MIN_FOR_A_PACE = 3
# For reading the references after a first pass.
READING_MINUTES = 3


def weakest_patterns(everything: Sequence[Progress]) -> list[tuple[str, Counter[str]]]:
    """Returns the patterns whose last reviews went worst, each with its count of grades."""
    grades: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for progress in everything:
        if progress.review:
            grades[progress.kata.pattern][progress.review.grade] += 1

    def trouble(pattern: str) -> float:
        counts = grades[pattern]
        return sum(TROUBLE[grade] * count for grade, count in counts.items()) / counts.total()

    ranked = sorted(filter(trouble, grades), key=trouble, reverse=True)
    return [(pattern, grades[pattern]) for pattern in ranked[:MAX_LISTED]]


def drill_results(
    drills: Sequence[DrillRow], katas: Sequence[Listing]
) -> defaultdict[str, list[float]]:
    """Returns each pattern's latest scores, up to 1. A recall is left out: it makes a review."""
    patterns = {kata.name: kata.pattern for kata in katas}
    results: defaultdict[str, list[float]] = defaultdict(list)
    # Only the first of a kind on a kata counts, since that shows its answer.
    firsts = {(drill.kata, drill.kind): drill for drill in reversed(drills)}
    for drill in sorted(firsts.values(), key=lambda drill: -drill.time):
        pattern = patterns.get(drill.kata)
        if pattern and drill.kind != "recall" and len(results[pattern]) < RECENT_DRILLS:
            results[pattern].append(drill.score / 100)
    return results


class Skill(NamedTuple):
    kind: DrillKind
    drills: int
    # The mean of the latest, out of 100.
    score: int


def skills(drills: Sequence[DrillRow]) -> list[Skill]:
    """Returns how each kind of drill has gone, of those that were done."""
    scores = {kind: [row.score for row in drills if row.kind == kind] for kind in DRILL_MINUTES}
    return [
        Skill(kind, len(done), round(fmean(done[-RECENT_DRILLS:])))
        for kind, done in scores.items()
        if done
    ]


class Mistake(NamedTuple):
    text: str
    katas: list[str]
    # Each kata and day counts once, however often it was checked.
    times: int


def recurring_mistakes(records: Records, describe: Callable[[str, str], str]) -> list[Mistake]:
    """Returns the commonest, latest first. Katas whose mistakes read alike share a count."""
    occasions: defaultdict[str, dict[tuple[str, date], None]] = defaultdict(dict)
    for attempt in reversed(records.mistakes()):
        text = describe(attempt.kata, attempt.mistake)
        occasions[text][attempt.kata, date.fromtimestamp(attempt.time)] = None
    mistakes = [
        Mistake(text, list(dict.fromkeys(kata for kata, _ in met)), len(met))
        for text, met in occasions.items()
    ]
    return sorted(mistakes, key=lambda mistake: -mistake.times)[:MAX_LISTED]


class Pace(NamedTuple):
    """The minutes of each timed pass, by difficulty."""

    first: dict[str, list[float]]
    again: dict[str, list[float]]

    @classmethod
    def of(cls, reviews: Sequence[Review], katas: Sequence[Listing]) -> "Pace":
        levels, met = {kata.name: kata.difficulty for kata in katas}, set()
        pace = cls(defaultdict(list), defaultdict(list))
        for review in reviews:
            minutes = (review.seconds or 0) / 60
            if review.kata in levels and MIN_SOLVE_MINUTES <= minutes <= MAX_SOLVE_MINUTES:
                times = pace.again if review.kata in met else pace.first
                times[levels[review.kata]].append(minutes)
            met.add(review.kata)
        return pace

    def minutes(self, difficulty: str, *, is_review: bool) -> int:
        """The learner's own once it is known, and until then a usual one."""
        times = (self.again if is_review else self.first)[difficulty]
        if len(times) < MIN_FOR_A_PACE:
            return (USUAL_REVIEW_MINUTES if is_review else INTERVIEW_MINUTES)[difficulty]
        return math.ceil(median(times)) + (0 if is_review else READING_MINUTES)
