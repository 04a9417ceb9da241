"""Runs bugs before a drill offers them, since a mutant may be right, or too plainly wrong."""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from harness.catalogue import solutions
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import cpu_only_limits
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.judge.shrink import shrink
from harness.practice.drills.bugs import Bug
from harness.practice.drills.plain_code import MAX_LINES, changed_lines
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.problem.suite import small_cases, stated_cases

# More changed lines than this are another solution, and not one bug.
MAX_CHANGED_LINES = 3
# An input that a person could type, and check by hand.
MAX_INPUT_LENGTH, MAX_CASES, MAX_STEPS = 150, 150, 10_000
MAX_TRIED, MAX_HIDDEN, MIN_HIDDEN, MAX_HIDDEN_MISTAKES = 120, 5, 3, 3
# A bug that fails more of the cases than this would be caught by a guess.
MAX_SHARE_FAILED = 0.3
# A bug may take this many times the steps of a reference on a case, and these more.
STEPS_FACTOR, SPARE_STEPS = 10, 3000


class Screening:
    def __init__(self, session: Session, cases: Sequence[Case]) -> None:
        self._session, self._cases = session, cases
        self._examples = stated_cases(session.problem, [])

    def smallest_failure(self, bug: Bug, *, is_shrunk: bool = False) -> Finding | None:
        failure = self._session.first_failure(bug.solution, self._cases)
        if not (failure and failure.case and failure.outcome.repeatable):
            return None
        return shrink(self._session, failure) if is_shrunk else failure

    def is_subtle(self, bug: Bug) -> bool:
        """Whether it passes the examples, and fails a short input."""
        passes = not self._session.first_failure(bug.solution, self._examples)
        return passes and self.smallest_failure(bug) is not None

    def _failures(self, bug: Bug) -> frozenset[int]:
        """Returns the cases that it fails, or none if that is too many or one never ends."""
        failed = set[int]()
        for index, finding in enumerate(self._session.load(bug.solution).findings(self._cases)):
            failed |= set() if finding.passed else {index}
            if not finding.outcome.repeatable or len(failed) > MAX_SHARE_FAILED * len(self._cases):
                return frozenset()
        return frozenset(failed)

    def one_to_fix(self, bugs: Sequence[Bug], dice: random.Random) -> Bug | None:
        """Prefers one that the examples do not show. The learner's own need not be that subtle."""
        origins = ["attempt", *dice.sample(["mistake", "mutant"], 2)]
        near = sorted(
            filter(_is_one_bug, dice.sample(bugs, len(bugs))),
            key=lambda bug: origins.index(bug.origin),
        )
        for bug in near[:MAX_TRIED]:
            if self.smallest_failure(bug) if bug.origin == "attempt" else self.is_subtle(bug):
                return bug
        failures = ((bug, self.smallest_failure(bug)) for bug in near[:MAX_TRIED])
        return next(
            (bug for bug, found in failures if found and found.verdict == "wrong_answer"), None
        )

    def hidden_set(self, bugs: Sequence[Bug], dice: random.Random) -> list[Bug]:
        """Returns bugs that each fail other inputs, or none if there are too few.

        Those that no example catches come first, and of the mutants those that fail least.
        """
        chosen: dict[frozenset[int], Bug] = {}
        # Two references may share a line, and so a slip in it.
        unlike = {bug.words.partition("`")[2] or bug.words: bug for bug in bugs}
        shuffled = dice.sample([*unlike.values()], len(unlike))
        candidates = sorted(shuffled, key=lambda bug: bug.origin)[:MAX_TRIED]
        for bug in candidates:
            room = MAX_HIDDEN_MISTAKES if bug.origin == "mistake" else 3 * MAX_HIDDEN
            if len(chosen) < room and self.is_subtle(bug) and (failures := self._failures(bug)):
                chosen.setdefault(failures, bug)
        for bug in candidates:
            if len(chosen) < MIN_HIDDEN and (failures := self._failures(bug)):
                chosen.setdefault(failures, bug)
        ranked = sorted(chosen, key=lambda failures: (chosen[failures].origin, len(failures)))
        return [chosen[key] for key in ranked[:MAX_HIDDEN]] if len(chosen) >= MIN_HIDDEN else []


def _is_one_bug(bug: Bug) -> bool:
    is_near = (
        bug.origin == "mutant" or 0 < changed_lines(bug.source, bug.fixed) <= MAX_CHANGED_LINES
    )
    return is_near and bug.source.count("\n") <= MAX_LINES


@contextmanager
def open_screening(kata: Kata) -> Iterator[Screening]:
    """Counts steps, since many a bug never ends."""
    limits = cpu_only_limits(kata, kata.time_limit)
    short = (case for case in small_cases(kata) if len(case.text) < MAX_INPUT_LENGTH)
    cases = [*kata.examples, *islice(short, MAX_CASES)]
    with AnswerKey.of(kata) as key:
        with Session(key, limits, sys.maxsize) as counting:
            findings = counting.load(solutions.ordinary(kata)).findings(cases)
            steps = {
                case: found.outcome.facts.get("steps", 0) for case, found in zip(cases, findings)
            }
        light = [case for case in cases[len(kata.examples) :] if steps[case] <= MAX_STEPS]
        budget = STEPS_FACTOR * max(steps[case] for case in (*kata.examples, *light)) + SPARE_STEPS
        with Session(key, limits, budget) as session:
            yield Screening(session, light)
