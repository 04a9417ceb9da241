"""Tries single edits, the likeliest first, and then further edits on those that helped."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from harness.coach.repair.code import SURE_COST, Code, Edit
from harness.coach.repair.evaluator import Evaluator, Score
from harness.problem.case import Case

# Every edit meets this many failing cases. One that fixes any of them meets the whole sample.
SCREENING_CASES, SAMPLED = 2, 14
BATCH = 200
MAX_EDITS = 4
# Edits are tried in bands of cost, so that a cheap pair comes before a dear single edit.
BANDS = (2.0, 2.6, 3.4, 4.2, 5.0)
MAX_COMMON_COST = 3.4
# How many of the candidates that helped, from one band, are edited further.
KEPT_OF_A_BAND = 3


class Candidate(NamedTuple):
    source: str
    cost: float = 0
    edits: int = 0


class Search:
    """`refute` takes source that passes the sample, and gives a case that it fails, if any."""

    def __init__(
        self,
        evaluator: Evaluator,
        failing: Sequence[Case],
        passing: Sequence[Case],
        edits_of: Callable[[Code, float], Iterable[Edit]],
        refute: Callable[[str], Case | None],
    ) -> None:
        self._evaluator, self._edits_of, self._refute = evaluator, edits_of, refute
        chosen = {
            case.text: case
            for case in (*_sample_of(failing, SAMPLED), *_sample_of(passing, SAMPLED))
        }
        self._sample = evaluator.admit(list(chosen.values()))
        self._seen: set[str] = set()
        self._order, self._code = count(), cache(Code)
        self._agenda: list[tuple[float, int, Candidate, int]] = []
        self.tried = 0
        self._helped_alone: list[tuple[float, Candidate]] = []
        # The search ends when the budget is spent, or all that is left would cost more than this.
        self._budget, self.max_cost = evaluator.budget, math.inf

    def fixes(self, source: str) -> Iterator[Candidate]:
        """Yields the candidates that pass every small case, roughly the smallest first."""
        self._plan(Candidate(source), 0)
        while self._agenda and not self._budget.is_spent:
            _, _, candidate, band = heapq.heappop(self._agenda)
            if candidate.cost + (BANDS[band - 1] if band else 0) < self.max_cost:
                yield from self._try_band(candidate, band)

    def nearest_misses(self) -> list[str]:
        """Returns the single edits of a common kind that helped most, the best first."""
        common = [pair for pair in self._helped_alone if pair[1].cost <= MAX_COMMON_COST]
        return [candidate.source for _, candidate in sorted(common, key=lambda pair: -pair[0])]

    def _plan(self, candidate: Candidate, doubt: float) -> None:
        for band, cost in enumerate(BANDS):
            heapq.heappush(self._agenda, (cost + doubt, next(self._order), candidate, band))

    def _try_band(self, base: Candidate, band: int) -> Iterator[Candidate]:
        evaluator, code = self._evaluator, self._code(base.source)
        before = evaluator.score(base.source, self._sample)
        screening = _sample_of(
            [case for case in self._sample if case not in before.passed], SCREENING_CASES
        )
        screened_before = evaluator.score(base.source, screening)
        floor = BANDS[band - 1] if band else 0
        candidates = {}
        for edit in self._edits_of(code, BANDS[band]):
            if floor < edit.cost <= BANDS[band] and (source := code.edited(edit)) not in self._seen:
                self._seen.add(source)
                candidates[source] = Candidate(source, base.cost + edit.cost, base.edits + 1)
        helped, past_a_crash = list[tuple[float, Candidate]](), list[Candidate]()
        sources = iter(candidates)
        while not self._budget.is_spent and (batch := list(islice(sources, BATCH))):
            self.tried += len(batch)
            screened = list(evaluator.scores(batch, screening))
            cleared = [source for source, score in screened if _is_better(score, screened_before)]
            # Past one crash there may be another, so getting further is progress too.
            past_a_crash += [
                candidates[source]
                for source, score in (screened if screened_before.answered < len(screening) else ())
                if candidates[source].cost - base.cost <= SURE_COST
                and _gets_further(score, screened_before)
            ]
            sample = list(self._sample)
            for source, score in list(evaluator.scores(cleared, sample)):
                is_whole = len(score.passed) == len(sample)
                if is_whole and not self._budget.is_spent and self._survives(source, len(sample)):
                    yield candidates[source]
                elif (gain := _gain(score, before, len(sample))) > 0:
                    helped.append((gain, candidates[source]))
        helped.sort(key=lambda pair: (-pair[0], pair[1].cost))
        self._helped_alone += helped[:1] if not base.edits else []
        if base.edits + 1 < MAX_EDITS:
            self._follow_up(helped, sorted(past_a_crash, key=lambda one: one.cost))

    def _follow_up(
        self, helped: list[tuple[float, Candidate]], past_a_crash: list[Candidate]
    ) -> None:
        for rank, candidate in enumerate(past_a_crash[:KEPT_OF_A_BAND]):
            self._plan(candidate, rank / 3 - 1 / 2)
        for rank, (gain, candidate) in enumerate(helped[:KEPT_OF_A_BAND]):
            self._plan(candidate, candidate.cost / 3 + (1 - gain) + rank / 3)

    def _survives(self, source: str, known: int) -> bool:
        """Each case that refutes a candidate joins the sample, and stops its like early."""
        added = self._sample[known:]
        if added and len(self._evaluator.score(source, added).passed) < len(added):
            return False
        if not (case := self._refute(source)):
            return True
        if case not in self._sample:
            self._sample += self._evaluator.admit([case])
        return False


def _sample_of(cases: Sequence[Case], max_count: int) -> list[Case]:
    """Returns the first case, and others from across the smaller half."""
    reach = max(max_count, len(cases) // 2)
    return list(cases[: reach : reach // max_count][:max_count])


def _is_better(score: Score, before: Score) -> bool:
    return bool(score.passed - before.passed) or score.answered > before.answered


def _gets_further(score: Score, before: Score) -> bool:
    return score.lines > before.lines or score.answered > before.answered


def _gain(score: Score, before: Score, total: int) -> float:
    """Returns the share of failures that are gone. Answering where it crashed counts a little."""
    failures = max(1, total - len(before.passed))
    fixed = len(score.passed - before.passed) - 2 * len(before.passed - score.passed)
    return (fixed + 0.2 * (score.answered - before.answered)) / failures
