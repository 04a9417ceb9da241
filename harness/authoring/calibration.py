"""Tries a learner's reference on their own problem."""

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import cpu_only_limits, limits_for
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import Session
from harness.pasting.assembly import OwnKata
from harness.pasting.specs import Spec
from harness.problem.case import WorstCase

# The reference gets this share of the limit, which leaves room for a clumsier right answer.
SHARE_OF_THE_LIMIT = 1 / 16
SIZES = (16, 64, 250, 1000, 5000, Spec.largest)
_FINISHED = ("returned", "raised", "unreadable")


def failure_on_examples(kata: OwnKata, reference: Solution) -> Finding | None:
    with AnswerKey(kata, None) as key, Session(key, limits_for(kata)) as session:
        return session.first_failure(reference, kata.examples)


def largest_size(kata: OwnKata, reference: Solution) -> int:
    """Returns the largest size that the reference answers quickly. Raising counts as an answer."""
    with Runner(kata, cpu_only_limits(kata, kata.time_limit * SHARE_OF_THE_LIMIT)) as runner:

        def manages(size: int) -> bool:
            cases = (WorstCase(worst, size) for worst in kata.worst)
            outcomes = (runner.run(reference, case).outcome() for case in cases if case.args)
            return all(outcome.status in _FINISHED for outcome in outcomes)

        return next(filter(manages, reversed(SIZES)), 0)
