"""Finds a smaller input that is still legal and fails in the same way."""

import time
from collections.abc import Iterator
from itertools import islice

from harness.judge.reports import Finding
from harness.judge.sessions import Session
from harness.problem.cases import Input, worst_input
from harness.problem.definition import Kata

BUDGET_SECONDS = 1.0


def shrink(session: Session, finding: Finding, budget: float = BUDGET_SECONDS) -> Finding:
    deadline = time.monotonic() + budget
    while finding.case and finding.case.origin != "every":
        candidates = _legal(session.kata, _candidates(session.kata, finding.case), deadline)
        smaller = _first_alike(session, finding, candidates, deadline)
        if not smaller:
            break
        finding = smaller
    return finding


def _candidates(kata: Kata, case: Input) -> Iterator[Input]:
    if case.worst:
        # Its builder keeps the rules, which cutting pieces out seldom does.
        size = 2
        while size < case.size:
            yield worst_input(case.worst, size)
            size *= 2
    args = case.args
    for index, shape in enumerate(kata.entry.params.values()):
        for value in shape.simpler(args[index]):
            yield Input((*args[:index], value, *args[index + 1 :]))


def _legal(kata: Kata, cases: Iterator[Input], deadline: float) -> Iterator[Input]:
    for case in cases:
        if time.monotonic() > deadline:
            return
        if not kata.problem(case.args):
            yield case


def _first_alike(
    session: Session, original: Finding, candidates: Iterator[Input], deadline: float
) -> Finding | None:
    assert original.case
    batch_size = 8 if len(original.case.text) < 2000 else 1
    while batch := list(islice(candidates, batch_size)):
        for case, ticket in [(case, session.alone(case)) for case in batch]:
            answer = session.key.ask(case)
            if not all(each.ready(deadline - time.monotonic()) for each in (ticket, answer)):
                return None
            if answer.outcome().returned and ticket.outcome().status != "skipped":
                finding = session.judge(case, ticket.outcome())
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
