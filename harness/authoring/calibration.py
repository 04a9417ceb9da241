"""Tries a learner's reference on their own problem."""

from harness.catalogue.solutions import Solution
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import limits_for, patient_limits
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import Session
from harness.problem.case import WorstCase
from harness.problem.pasted.assembly import OwnKata

# The reference gets this share of the limit, which leaves room for a clumsier right answer.
SHARE_OF_THE_LIMIT = 1 / 12
SIZES = (16, 64, 250, 1000, 4000, 20_000, 100_000)


def failure_on_examples(kata: OwnKata, reference: Solution) -> Finding | None:
    with AnswerKey(kata, None) as key, Session(key, limits_for(kata)) as session:
        return session.first_failure(reference, kata.examples)


def largest_size(kata: OwnKata, reference: Solution) -> int:
    """The largest size of case that it answers quickly. An input that it raises on is no matter."""
    largest = 0
    with Runner(kata, patient_limits(kata, kata.time_limit * SHARE_OF_THE_LIMIT)) as runner:
        for size in SIZES:
            for worst in kata.worst:
                case = WorstCase(worst, size)
                is_legal = not kata.shape_breach(case.args)
                if is_legal and runner.run(reference, case).outcome().status not in (
                    "returned",
                    "raised",
                    "unreadable",
                ):
                    return largest
            largest = size
    return largest
