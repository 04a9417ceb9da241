"""Sets the random answers of a solution beside those of a pasted problem's reference.

Nobody has said which calls are random, or may be repeated. So each draw is a whole case, on a new
object, and each of its calls is counted apart.
"""

import ast
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.judge.verdicts import judge_case
from harness.problem.case import Case
from harness.problem.chance.samples import shares
from harness.problem.chance.tallies import Row, answer_label, as_table, most_surprising
from harness.problem.entries.design import Design
from harness.problem.entries.entry import as_hashable
from harness.shapes.calls import call_text
from harness.shapes.shape import Difference
from harness.worker.protocol import Draws, Run
from harness.worker.source import parse

FEW_DRAWS, MANY_DRAWS = 300, 4000
# So many cases are drawn from. Many draws go to the first few whose answers vary, and to a few more
# on which the solution gives an answer that the reference has not.
MAX_CASES, MAX_THOROUGH, MAX_SECOND_LOOKS = 24, 4, 4
MAX_CASE_LENGTH = 300
# More different answers than this are each too rare to count, so they are counted by range too.
MAX_KINDS, RANGES = 12, 6
# A generator that is seeded by a constant, or by the clock's seconds, has hardly more than this.
MAX_SEEDED_ANSWERS = 3


class Frequencies(NamedTuple):
    failure: Finding | None = None
    # The cases whose counts were compared.
    compared: int = 0
    # Those on which the reference gave every answer that the solution did.
    confirmed: Sequence[Case] = ()
    # Those on which it did not, though its own answers were few.
    doubted: int = 0


class _Sample(NamedTuple):
    outcome: Outcome
    # For each call, how often each answer came.
    tallies: dict[str, Counter[Any]]


def compare_frequencies(session: Session, cases: Sequence[Case]) -> Frequencies:
    """`cases` are legal, the reference answers them, and the simplest come first."""
    short = [case for case in cases if not case.worst and len(case.text) <= MAX_CASE_LENGTH]
    stated = [case for case in short if case.gives is not None]
    others = [case for case in short if case.gives is None]
    spread = others[:: max(1, len(others) // MAX_CASES)]
    has_own_seed = _has_own_seed(session.solution.source)
    compared = doubted = thorough = second_looks = 0
    confirmed: list[Case] = []
    for case in [*stated, *spread][:MAX_CASES]:
        yours, theirs = _samples(session, case, FEW_DRAWS)
        is_varied = any(len(tally) > 1 for tally in theirs.tallies.values())
        if is_varied and thorough < MAX_THOROUGH and yours.tallies:
            thorough += 1
            yours, theirs = _samples(session, case, MANY_DRAWS)
        elif _is_doubtful(yours, theirs) and second_looks < MAX_SECOND_LOOKS:
            second_looks += 1
            yours, theirs = _samples(session, case, MANY_DRAWS)
        if yours.outcome.was_fatal or theirs.outcome.was_fatal:
            break  # Thousands of new objects may take long, where one does not.
        if not theirs.tallies:
            continue
        expected = session.key.expected(case)
        if not yours.tallies:
            failure = judge_case(session.problem, case, expected, yours.outcome, session.limits)
            return Frequencies(failure)
        is_fixed = has_own_seed and _distinct_answers(yours) <= MAX_SEEDED_ANSWERS
        if not is_fixed:
            compared += 1
            if differs := _difference(yours, theirs):
                outcome = yours.outcome
                return Frequencies(
                    Finding("wrong_answer", outcome, case, expected, differs, is_of_draws=True)
                )
        confirmed += [case] if _is_within(yours, theirs) else []
        doubted += _is_doubtful(yours, theirs)
    return Frequencies(None, compared, confirmed, doubted)


def _samples(session: Session, case: Case, draws: int) -> tuple[_Sample, _Sample]:
    assert session.key.ordinary
    first, second = (Run(fresh=True, draws=Draws(draws, salt=salt)) for salt in "ab")
    yours = session.runner.run(session.solution, case, first)
    theirs = session.key.run(session.key.ordinary, case, second)
    return _sample(session, case, yours.outcome()), _sample(session, case, theirs.outcome())


def _sample(session: Session, case: Case, outcome: Outcome) -> _Sample:
    if not (outcome.returned and outcome.drawn):
        return _Sample(outcome, {})
    entry, (answers, rounds) = session.problem.entry, outcome.drawn
    tallies: dict[str, Counter[Any]] = {}
    for index, times in Counter(indices[0] for indices in rounds).items():
        answer = answers[index]
        parts = [("The method", entry.result, answer)]
        if isinstance(entry, Design) and isinstance(answer, list):
            parts = [
                (f"calls[{at}], {call_text(call)},", entry.methods[call[0]].result, answer[at])
                for at, call in enumerate(case.args[-1], 1)
            ]
        for name, shape, value in parts:
            is_readable = shape.types and not shape.type_mismatch(value)
            counted = as_hashable(shape.canonical(value) if is_readable else value)
            tallies.setdefault(name, Counter())[counted] += times
    return _Sample(outcome, tallies)


def _distinct_answers(sample: _Sample) -> int:
    return len(sample.outcome.drawn.answers) if sample.outcome.drawn else 0


def _is_within(yours: _Sample, theirs: _Sample) -> bool:
    return all(
        tally.keys() <= theirs.tallies.get(name, {}).keys() for name, tally in yours.tallies.items()
    )


def _is_doubtful(yours: _Sample, theirs: _Sample) -> bool:
    """Where the reference gave some answer only once, it has others that it has not given."""
    is_whole = all(min(tally.values()) > 1 for tally in theirs.tallies.values())
    return bool(theirs.tallies) and is_whole and not _is_within(yours, theirs)


def _difference(yours: _Sample, theirs: _Sample) -> Difference | None:
    tables = [
        (name, own, other, shares(own, other))
        for name, tally in yours.tallies.items()
        for own, other in _ways_to_count(tally, theirs.tallies.get(name, Counter()))
    ]
    looked_at = sum(len(counts) for *_, counts in tables)
    for name, own, other, counts in tables:
        if marked := {key for key, count in counts.items() if count.is_beyond_luck(looked_at)}:
            keys = sorted(most_surprising(counts), key=_numbers_in)
            rows = [Row(key, own[key], other[key], key in marked) for key in keys]
            lead = (
                f"We ran this input {own.total():,} times. {name} does not give its answers as "
                "often as the reference does."
            )
            return as_table(lead, "answer", rows, len(counts) - len(rows))
    return None


def _ways_to_count(
    yours: Counter[Any], theirs: Counter[Any]
) -> Iterator[tuple[Counter[str], Counter[str]]]:
    """Ranges are cut by both samples together, which keeps the deal between the two fair."""

    def grouped(label: Callable[[Any], str]) -> tuple[Counter[str], Counter[str]]:
        labels = {answer: label(answer) for answer in both}
        own, other = (Counter(map(labels.__getitem__, one.elements())) for one in (yours, theirs))
        return own, other

    both = yours + theirs
    yield grouped(answer_label)
    if len(both) <= MAX_KINDS:
        return
    rows = {answer: answer if isinstance(answer, tuple) else (answer,) for answer in both}
    for index in range(min(map(len, rows.values()))):
        if all(type(row[index]) in (int, float) for row in rows.values()):
            numbers = sorted(rows[answer][index] for answer in both.elements())
            ends = [numbers[len(numbers) * part // RANGES - 1] for part in range(1, RANGES + 1)]
            prefix = f"[{index}] " if any(type(answer) is tuple for answer in both) else ""
            labels = {
                answer: f"{prefix}{_range_of(row[index], numbers[0], ends)}"
                for answer, row in rows.items()
            }
            yield grouped(labels.__getitem__)


def _range_of(number: float, lowest: float, ends: list[float]) -> str:
    at = bisect_left(ends, number)
    start = f"over {round(ends[at - 1], 4)}" if at else f"from {round(lowest, 4)}"
    return f"{start} to {round(ends[at], 4)}"


def _numbers_in(label: str) -> tuple[list[float], str]:
    return list(map(float, re.findall(r"-?\d+(?:\.\d+)?", label))), label


def _has_own_seed(source: str) -> bool:
    calls = (node for node in ast.walk(parse(source)) if isinstance(node, ast.Call))
    return any(
        (call.args or call.keywords)
        and (getattr(call.func, "attr", None) or getattr(call.func, "id", "")) in ("Random", "seed")
        for call in calls
    )
