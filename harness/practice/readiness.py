"""How likely the learner is to solve each kata today, unaided and in an interview's time.

The priors are our own guesses. The learner's results soon outweigh them.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from statistics import fmean
from typing import NamedTuple

from harness.practice import old_work, schedule
from harness.practice.progress import Progress
from harness.practice.statistics import INTERVIEW_MINUTES, MIN_SOLVE_MINUTES, drill_results
from harness.practice.store.rows import DrillRow, Review

# The chance of solving an unseen kata, and of solving again one that was solved elsewhere.
UNSEEN_PRIOR = {"easy": 0.5, "medium": 0.25, "hard": 0.08}
RECALL_PRIOR = 0.6
# A prior counts as this many results.
PRIOR_WEIGHT = 2
# What a review leaves of a kata while it is fresh in mind. A slow one counts as shaky.
FRESH = {"good": 0.95, "hard": 0.65, "lapse": 0.35}
FRESH_AFTER_A_RECALL = 0.85
# The usual score in a drill, and the power to which better or worse odds than that are believed.
DRILL_PRIOR, DRILL_POWER = 0.5, 0.3
MIN_EVIDENCE = 3


class PatternReadiness(NamedTuple):
    pattern: str
    katas: int
    # None where nothing in the pattern was done, here or elsewhere.
    share: float | None
    # How many of its katas have a result here.
    evidence: int

    @property
    def is_thin(self) -> bool:
        return self.evidence < min(MIN_EVIDENCE, self.katas)


class Estimate:
    def __init__(
        self,
        everything: Sequence[Progress],
        reviews: Sequence[Review],
        today: date,
        drills: Sequence[DrillRow] = (),
    ) -> None:
        self._everything = everything
        lasts = [progress.review for progress in everything if progress.review]
        self._remembered = schedule.retrievabilities(lasts, today)
        self._recalls = old_work.recalls(reviews, [progress.kata for progress in everything])
        self._drilled = drill_results(drills, [progress.kata for progress in everything])
        self._unseen = cache(self._chance_unseen)
        katas = {progress.kata.name: progress.kata for progress in everything}
        # By pattern: whether each first try succeeded, and the chance that the prior gave it.
        self._first_tries: defaultdict[str, list[tuple[bool, float]]] = defaultdict(list)
        firsts = {review.kata: review for review in reversed(reviews)}
        for name, review in firsts.items():
            was_pasted = review.grade == "good" and (review.seconds or 0) < 60 * MIN_SOLVE_MINUTES
            if name in katas and not was_pasted:
                level = katas[name].difficulty
                result = _is_unaided_and_in_time(review, level), UNSEEN_PRIOR[level]
                self._first_tries[katas[name].pattern].append(result)

    def chance(self, progress: Progress) -> float:
        kata = progress.kata
        unseen = self._unseen(kata.pattern, kata.difficulty)
        if review := progress.review:
            is_slow = review.grade == "good" and not _is_unaided_and_in_time(
                review, kata.difficulty
            )
            fresh = FRESH["hard" if is_slow else review.grade]
            if review.reason == schedule.RECALL:
                fresh = min(fresh, FRESH_AFTER_A_RECALL)
            remembered = self._remembered[review.kata]
            return remembered * fresh + (1 - remembered) * min(unseen, fresh)
        if not progress.solved_elsewhere:
            return unseen
        everywhere = [result for results in self._recalls.values() for result in results]
        return _shrunk(self._recalls.get(kata.pattern, []), _shrunk(everywhere, RECALL_PRIOR))

    def _chance_unseen(self, pattern: str, difficulty: str) -> float:
        """Moves the prior's odds by how first tries went: all, this pattern's, and its drills."""
        everywhere = [result for results in self._first_tries.values() for result in results]
        own = self._first_tries.get(pattern, [])
        prior = UNSEEN_PRIOR[difficulty]
        odds = prior / (1 - prior) * (_odds_ratio(everywhere) * _odds_ratio(own)) ** 0.5
        drilled = _shrunk(self._drilled.get(pattern, []), DRILL_PRIOR)
        odds *= (drilled / (1 - drilled) * (1 - DRILL_PRIOR) / DRILL_PRIOR) ** DRILL_POWER
        return float(odds / (1 + odds))

    def by_pattern(self, listed: Sequence[Progress]) -> list[PatternReadiness]:
        groups: defaultdict[str, list[Progress]] = defaultdict(list)
        for progress in listed:
            groups[progress.kata.pattern].append(progress)
        found = []
        for pattern, group in groups.items():
            own = [progress for progress in self._everything if progress.kata.pattern == pattern]
            evidence = sum(bool(progress.review) for progress in own)
            has_old_work = any(progress.solved_elsewhere for progress in own)
            is_known = evidence or has_old_work or self._drilled.get(pattern)
            share = round(fmean(map(self.chance, group)), 2) if is_known else None
            found.append(PatternReadiness(pattern, len(group), share, evidence))
        return found


def _is_unaided_and_in_time(review: Review, difficulty: str) -> bool:
    return review.grade == "good" and (review.seconds or 0) <= 60 * INTERVIEW_MINUTES[difficulty]


def _shrunk(results: Sequence[float], prior: float) -> float:
    return (sum(results) + PRIOR_WEIGHT * prior) / (len(results) + PRIOR_WEIGHT)


def _odds_ratio(tries: Sequence[tuple[bool, float]]) -> float:
    """Returns how many times better the odds of success were than the priors gave."""
    if not tries:
        return 1
    expected = fmean(prior for _, prior in tries)
    seen = _shrunk([succeeded for succeeded, _ in tries], expected)
    return seen / (1 - seen) * (1 - expected) / expected
