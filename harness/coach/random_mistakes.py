"""Whether two solutions that answer at random go wrong in the same way."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from harness.judge.limits import Limits
from harness.judge.outcome import Outcome, OutcomeFuture
from harness.judge.report import Finding
from harness.judge.verdicts import judge_case
from harness.problem.case import Case
from harness.problem.chance.samples import shares
from harness.problem.definition import Problem

# A false alarm here only keeps the coach silent, so it may be far likelier than a verdict's.
RISK = 1e-4
# Chance decides which cases a mistake shows on, so two solutions share only most of them.
MIN_SHARED = 1 / 2


def behave_alike(
    problem: Problem, evidence: Sequence[Finding], futures: Sequence[OutcomeFuture], limits: Limits
) -> bool:
    """`futures` has the suspect's runs of the cases in `evidence`."""
    shared = either = 0
    for yours, future in zip(evidence, futures):
        assert yours.case and yours.expected
        outcome = future.outcome()
        if not outcome.repeatable or _are_told_apart(problem, yours.case, yours.outcome, outcome):
            return False
        theirs = judge_case(problem, yours.case, yours.expected, outcome, limits)
        either += not (yours.passed and theirs.passed)
        shared += not yours.passed and yours.verdict == theirs.verdict
    return shared > MIN_SHARED * either


def _are_told_apart(problem: Problem, case: Case, yours: Outcome, theirs: Outcome) -> bool:
    if not (yours.returned and theirs.returned):
        return bool(yours.error and theirs.error and yours.error != theirs.error)
    without_choices = problem.entry.without_choices
    if without_choices(case.args, yours.value) != without_choices(case.args, theirs.value):
        return True
    if not (yours.drawn and theirs.drawn):
        return False
    tallies = (Counter(chain(*drawn.hashable_rounds())) for drawn in (yours.drawn, theirs.drawn))
    counts = shares(*tallies).values()
    return any(count.is_beyond_luck(len(counts), RISK) for count in counts)
