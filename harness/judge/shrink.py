"""Finds a smaller input that is still legal and fails in the same way."""

import time
from collections.abc import Iterator
from itertools import islice, product, repeat

from harness.judge.report import Finding
from harness.judge.session import Session
from harness.problem.case import Case, WorstCase
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.shapes.shape import shorter

# Shrinking ends after this long. While it still cuts a case by a good share it gets the same
# again from then, up to the longest.
USUAL_SECONDS, MAX_SECONDS = 1.0, 6.0
GOOD_SHARE = 0.1
# Candidates for a case shorter than this, as text, are queued in batches.
SHORT_CASE, BATCH = 2000, 8
MAX_TOLD_APART = 20


def shrink(session: Session, finding: Finding, longest: float = MAX_SECONDS) -> Finding:
    if (
        not finding.case
        or finding.case.origin == "every"
        or not finding.outcome.repeatable
        or not longest
    ):
        return finding
    if not session.problem.knows_its_inputs or finding.case.origin == "own":
        return finding
    started = time.monotonic()
    deadline, size_to_beat = started + USUAL_SECONDS, len(finding.case.text)
    while smaller := _first_alike(
        session, finding, _candidates(session.problem, finding.case), deadline
    ):
        finding = smaller
        assert finding.case
        if len(finding.case.text) < (1 - GOOD_SHARE) * size_to_beat:
            size_to_beat = len(finding.case.text)
            deadline = min(time.monotonic() + USUAL_SECONDS, started + longest)
    deadline = time.monotonic() + USUAL_SECONDS
    assert finding.case
    return (
        _first_alike(session, finding, _readable(session.problem, finding.case), deadline)
        or finding
    )


def _readable(problem: Problem, case: Case) -> Iterator[Case]:
    """The case with its items told apart, where some repeat or a node holds a dummy's 0."""
    shapes = problem.entry.params.values()
    numbers = [
        item
        for value in case.args
        if isinstance(value, list)
        for item in value
        if type(item) is int
    ]
    has_nodes = any(shape.may_be_none for shape in shapes)
    if len(numbers) > MAX_TOLD_APART or not (
        len(set(numbers)) < len(numbers) or (has_nodes and 0 in numbers)
    ):
        return
    # Each list goes on from the one before it, or else all start from 1.
    for goes_on in (True, False):
        first, choices = 1, []
        for shape, value in zip(shapes, case.args):
            others = list(shape.told_apart(value, first))
            choices.append(others or [value])
            if others and goes_on:
                first += len(value) - value.count(None)
        yield from (Case(*args) for args in islice(product(*choices), BATCH))


def _candidates(problem: Problem, case: Case) -> Iterator[Case]:
    if case.worst:
        # Its builder keeps the rules, which cutting pieces out seldom does.
        size = 2
        while size < case.size:
            yield WorstCase(case.worst, size)
            size *= 2
    args = case.args
    yield from _cut_together(args)
    for index, shape in enumerate(problem.entry.params.values()):
        for value in shape.simpler(args[index]):
            yield Case(*args[:index], value, *args[index + 1 :])


def _cut_together(args: Args) -> Iterator[Case]:
    """Arguments of one length often must keep to that, so each loses the same stretch."""
    lengths = [len(value) for value in args if isinstance(value, list | str)]
    if len(lengths) > 1 and len(set(lengths)) == 1:
        cuts = (
            shorter(value, 1) if isinstance(value, list | str) else repeat(value) for value in args
        )
        yield from (Case(*smaller) for smaller in zip(*cuts))


def _legal(problem: Problem, cases: Iterator[Case], deadline: float) -> Iterator[Case]:
    for case in cases:
        if time.monotonic() > deadline:
            return
        if not problem.validation_error(case.args):
            yield case


def _first_alike(
    session: Session, original: Finding, cases: Iterator[Case], deadline: float
) -> Finding | None:
    assert original.case
    candidates = _legal(session.problem, cases, deadline)
    batch_size = BATCH if len(original.case.text) < SHORT_CASE else 1
    while batch := list(islice(candidates, batch_size)):
        for case, future in [(case, session.alone(case)) for case in batch]:
            answer = session.key.ask(case)
            if not all(each.ready(deadline - time.monotonic()) for each in (future, answer)):
                return None
            if (
                session.key.usable([case])
                and answer.outcome().returned
                and future.outcome().status != "skipped"
            ):
                finding = session.judge(case, future.outcome())
                if _manner(finding) == _manner(original):
                    return finding
            session.key.forget(case)
    return None


def _manner(finding: Finding) -> tuple[object, ...]:
    outcome = finding.outcome
    return (
        finding.verdict,
        outcome.status,
        outcome.error,
        finding.line,
        finding.difference.wrong_type,
    )
