"""Finds a smaller input that is still legal and fails in the same way."""

from collections.abc import Iterator
from itertools import islice, product, repeat

from harness.judge.limits import Budget
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.problem.case import Case, WorstCase
from harness.problem.definition import Problem
from harness.problem.entries.entry import Args
from harness.shapes.shape import shorter

# Shrinking ends after this many steps. While it still cuts a case by a good share it gets the same
# again from then, up to the maximum.
USUAL_STEPS, MAX_STEPS = 4_000_000, 24_000_000
BACKSTOP_SECONDS = 15.0
GOOD_SHARE = 0.1
# Candidates for a case shorter than this, as text, are queued in batches.
SHORT_CASE, BATCH = 2000, 8
MAX_MADE_DISTINCT = 20


def shrink(session: Session, finding: Finding, max_steps: int = MAX_STEPS) -> Finding:
    problem, case = session.problem, finding.case
    if not case or case.origin in ("every", "own", "found") or not finding.outcome.repeatable:
        return finding
    if not max_steps or not problem.knows_its_inputs:
        return finding
    if case.gives is not None and not session.key.is_proved:
        return finding  # An example is surer than the reference's answer to a smaller input.
    session.load(session.solution, USUAL_STEPS)
    budget, size_to_beat = Budget(USUAL_STEPS, BACKSTOP_SECONDS), len(case.text)
    while smaller := _first_alike(session, finding, _candidates(problem, case), budget):
        assert smaller.case
        finding, case = smaller, smaller.case
        if len(case.text) < (1 - GOOD_SHARE) * size_to_beat:
            size_to_beat = len(case.text)
            budget.limit = min(budget.spent + USUAL_STEPS, max_steps)
    session.runner.drop_queue()
    budget = Budget(USUAL_STEPS, BACKSTOP_SECONDS)
    return _first_alike(session, finding, _readable(problem, case), budget) or finding


def _shrunk(*args: object) -> Case:
    return Case(*args, origin="shrunk")


def _readable(problem: Problem, case: Case) -> Iterator[Case]:
    """Yields the case with distinct items, where some repeat or a node holds a dummy's 0."""
    shapes = problem.entry.params.values()
    lists = [value for value in case.args if isinstance(value, list)]
    numbers = [item for items in lists for item in items if type(item) is int]
    has_repeats = len(set(numbers)) < len(numbers)
    has_dummy = 0 in numbers and any(shape.may_be_none for shape in shapes)
    if len(numbers) > MAX_MADE_DISTINCT or not (has_repeats or has_dummy):
        return
    # Each list goes on from the one before it, or else all start from 1.
    for goes_on in (True, False):
        first, choices = 1, []
        for shape, value in zip(shapes, case.args):
            others = list(shape.with_distinct_items(value, first))
            choices.append(others or [value])
            if others and goes_on:
                first += len(value) - value.count(None)
        yield from (_shrunk(*args) for args in islice(product(*choices), BATCH))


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
            yield _shrunk(*args[:index], value, *args[index + 1 :])


def _cut_together(args: Args) -> Iterator[Case]:
    """Arguments of one length often must keep to that, so each loses the same stretch."""
    lengths = [len(value) for value in args if isinstance(value, list | str)]
    if len(lengths) > 1 and len(set(lengths)) == 1:
        cuts = (
            shorter(value, 1) if isinstance(value, list | str) else repeat(value) for value in args
        )
        yield from (_shrunk(*smaller) for smaller in zip(*cuts))


def _legal(problem: Problem, cases: Iterator[Case], budget: Budget) -> Iterator[Case]:
    for case in cases:
        if budget.is_spent:
            return
        budget.charge_text(case.text)
        if not problem.validation_error(case.args):
            yield case


def _first_alike(
    session: Session, original: Finding, cases: Iterator[Case], budget: Budget
) -> Finding | None:
    assert original.case
    candidates = _legal(session.problem, cases, budget)
    batch_size = BATCH if len(original.case.text) < SHORT_CASE else 1
    while batch := list(islice(candidates, batch_size)):
        for case, future in [(case, session.alone(case)) for case in batch]:
            outcome = future.outcome()
            budget.charge_run(outcome, session.limits)
            if outcome.repeatable and _has_answer(session, case, budget):
                finding = session.judge(case, outcome)
                if _failure_kind(finding) == _failure_kind(original):
                    return finding
            session.key.forget(case)
            if budget.is_spent:
                return None
    return None


def _has_answer(session: Session, case: Case, budget: Budget) -> bool:
    answer = session.key.ask(case).outcome()
    budget.charge_run(answer, session.key.limits)
    return answer.returned and bool(session.key.usable([case]))


def _failure_kind(finding: Finding) -> tuple[object, ...]:
    outcome = finding.outcome
    wrong_type = finding.difference.wrong_type
    return finding.verdict, outcome.status, outcome.error, finding.line, wrong_type
