"""Sets the random answers of a solution beside those of a pasted problem's reference.

Nobody has said which calls are random, or may be repeated. So each draw is a whole case, on a new
object, and each of its calls is counted apart.
"""

import ast
import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.judge.verdicts import judge_case
from harness.problem.case import MAX_DRAWN_LENGTH, Case
from harness.problem.chance.samples import shares
from harness.problem.chance.tallies import Row, answer_label, as_table, most_surprising
from harness.problem.entries.design import Design
from harness.problem.entries.entry import Entry, as_hashable
from harness.shapes.calls import call_text
from harness.shapes.shape import Difference
from harness.worker.protocol import Draws, Run
from harness.worker.source import called_name, parse

FEW_DRAWS, MANY_DRAWS = 300, 4000
# So many cases are drawn from. Many draws go to the first few whose answers vary, and to a few more
# on which the solution gives an answer that the reference has not.
MAX_CASES, MAX_THOROUGH, MAX_SECOND_LOOKS = 24, 4, 4
MAX_CASE_LENGTH = 300
# Where a case of few calls hints at a bias, many more draws are added, up to so many times in all.
# The usual unfair shuffle of three items takes about half of them to prove.
MAX_CLOSE_CALLS, MAX_CLOSER_LOOKS = 6, 24
# Among more different answers than this, neither a closer look nor a count of whole runs helps.
MAX_KINDS_IN_FULL = 120
# More different answers than this are each too rare to count, so they are counted by range too.
MAX_KINDS, RANGES = 12, 6
# A generator that is seeded by a constant, or by the clock's seconds, has hardly more than this.
MAX_SEEDED_ANSWERS = 3
_SEEDING = ("Random", "RandomState", "default_rng", "seed")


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
    # The same for the answers of all the calls, taken as one.
    whole: Counter[Any]

    def plus(self, other: "_Sample") -> "_Sample":
        tallies = {name: tally + other.tallies[name] for name, tally in self.tallies.items()}
        return _Sample(self.outcome, tallies, self.whole + other.whole)


class _Sampler:
    """Draws from the solution and the reference, and spends most where they may differ."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._thorough = self._second_looks = self._closer_looks = 0

    def samples(self, case: Case) -> tuple[_Sample, _Sample]:
        yours, theirs = self._draw(case, FEW_DRAWS)
        is_varied = any(len(tally) > 1 for tally in theirs.tallies.values())
        if is_varied and self._thorough < MAX_THOROUGH and yours.tallies:
            self._thorough += 1
            return self._draw(case, MANY_DRAWS)
        if _is_doubtful(yours, theirs) and self._second_looks < MAX_SECOND_LOOKS:
            self._second_looks += 1
            return self._draw(case, MANY_DRAWS)
        return yours, theirs

    def settled(self, case: Case, yours: _Sample, theirs: _Sample) -> tuple[_Sample, _Sample]:
        """Adds draws while the counts hint at a bias. Luck soon evens out, and a bias grows."""
        while self._closer_looks < MAX_CLOSER_LOOKS and _hints_at_a_bias(yours, theirs):
            self._closer_looks += 1
            own, other = self._draw(case, MANY_DRAWS, salt=str(self._closer_looks))
            if not own.tallies.keys() == other.tallies.keys() == yours.tallies.keys():
                break
            yours, theirs = yours.plus(own), theirs.plus(other)
        return yours, theirs

    def _draw(self, case: Case, draws: int, salt: str = "") -> tuple[_Sample, _Sample]:
        session = self._session
        assert session.key.ordinary
        first, second = (Run(fresh=True, draws=Draws(draws, salt=side + salt)) for side in "ab")
        yours = session.runner.run(session.solution, case, first)
        theirs = session.key.run(session.key.ordinary, case, second)
        return _sample(session, case, yours.outcome()), _sample(session, case, theirs.outcome())


def compare_frequencies(session: Session, answered: Sequence[Finding]) -> Frequencies:
    """The cases of `answered` are legal, the reference answers them, and the simplest are first."""
    sampler, has_own_seed = _Sampler(session), _has_own_seed(session.solution.source)
    compared = doubted = 0
    confirmed: list[Case] = []
    for case in _chosen(session, answered):
        yours, theirs = sampler.samples(case)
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
            # A generator with a seed of its own would give the same draws again.
            if not has_own_seed:
                yours, theirs = sampler.settled(case, yours, theirs)
            if differs := _difference(yours, theirs):
                outcome = yours.outcome
                return Frequencies(
                    Finding("wrong_answer", outcome, case, expected, differs, is_of_draws=True)
                )
        confirmed += [case] if _is_within(yours, theirs) else []
        doubted += _is_doubtful(yours, theirs)
    return Frequencies(None, compared, confirmed, doubted)


def _chosen(session: Session, answered: Sequence[Finding]) -> list[Case]:
    cases = [finding.case for finding in answered if finding.case]
    short = [case for case in cases if not case.worst and len(case.text) <= MAX_CASE_LENGTH]
    stated = [case for case in short if case.gives is not None]
    others = [case for case in short if case.gives is None]
    spread = others[:: max(1, len(others) // MAX_CASES)]
    differing = _shortest_that_differ(session.problem.entry, answered)
    return [*dict.fromkeys([*stated, *differing, *spread])][:MAX_CASES]


def _shortest_that_differ(entry: Entry, answered: Sequence[Finding]) -> list[Case]:
    """Returns, for each method of a class, a case on which it did not answer as the reference did.

    That may be chance. But a slip in a method that is not random may show on no other case.
    """
    if not isinstance(entry, Design):
        return []
    differing = defaultdict[str, list[Case]](list)
    for finding in answered:
        case, expected = finding.case, finding.expected
        if not (case and expected) or case.worst or len(case.text) > MAX_DRAWN_LENGTH:
            continue
        yours, theirs = finding.outcome.value, expected.value
        if isinstance(yours, list) and isinstance(theirs, list):
            answers = zip(case.args[-1], yours[1:], theirs[1:])
            for name in dict.fromkeys(call[0] for call, one, other in answers if one != other):
                differing[name].append(case)
    return [min(cases, key=lambda case: len(case.text)) for cases in differing.values()]


def _sample(session: Session, case: Case, outcome: Outcome) -> _Sample:
    sample = _Sample(outcome, {}, Counter())
    if not (outcome.returned and outcome.drawn):
        return sample
    entry, (answers, rounds) = session.problem.entry, outcome.drawn
    for index, times in Counter(indices[0] for indices in rounds).items():
        answer = answers[index]
        parts = [("The method", entry.result, answer)]
        if isinstance(entry, Design) and isinstance(answer, list):
            parts = [
                (f"calls[{at}], {call_text(call)},", entry.methods[call[0]].result, answer[at])
                for at, call in enumerate(case.args[-1], 1)
            ]
        whole = []
        for name, shape, value in parts:
            is_readable = shape.types and not shape.type_mismatch(value)
            whole.append(as_hashable(shape.canonical(value) if is_readable else value))
            sample.tallies.setdefault(name, Counter())[whole[-1]] += times
        sample.whole[tuple(whole)] += times
    return sample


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


class _Table(NamedTuple):
    # What gave the answers that are counted.
    name: str
    yours: Counter[str]
    theirs: Counter[str]

    @property
    def is_uneven(self) -> bool:
        """A chi-squared test, at two standard deviations. It is too lax to fail any code."""
        counts = shares(self.yours, self.theirs).values()
        chi_squared = 2 * sum(count.surprise for count in counts)
        return chi_squared > len(counts) + 2 * math.sqrt(2 * len(counts))


def _tables(yours: _Sample, theirs: _Sample) -> Iterator[_Table]:
    for name, tally in yours.tallies.items():
        for own, other in _ways_to_count(tally, theirs.tallies.get(name, Counter())):
            yield _Table(name, own, other)
    # Each call may be fair alone, and yet ignore the others, as when none may repeat an answer.
    if len(yours.tallies) > 1 and len(yours.whole + theirs.whole) <= MAX_KINDS_IN_FULL:
        own, other = (_grouped(sample.whole, answer_label) for sample in (yours, theirs))
        yield _Table("The list of calls, as a whole,", own, other)


def _hints_at_a_bias(yours: _Sample, theirs: _Sample) -> bool:
    kinds = [len(tally) for tally in yours.tallies.values()]
    if len(kinds) > MAX_CLOSE_CALLS or max(kinds) > MAX_KINDS_IN_FULL:
        return False
    is_uneven = any(table.is_uneven for table in _tables(yours, theirs))
    return is_uneven and not _difference(yours, theirs)


def _difference(yours: _Sample, theirs: _Sample) -> Difference | None:
    tables = [(*table, shares(table.yours, table.theirs)) for table in _tables(yours, theirs)]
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
    both = yours + theirs
    yield _grouped(yours, answer_label), _grouped(theirs, answer_label)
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
            yield _grouped(yours, labels.__getitem__), _grouped(theirs, labels.__getitem__)


def _grouped(tally: Counter[Any], label: Callable[[Any], str]) -> Counter[str]:
    groups = Counter[str]()
    for answer, times in tally.items():
        groups[label(answer)] += times
    return groups


def _range_of(number: float, lowest: float, ends: list[float]) -> str:
    at = bisect_left(ends, number)
    start = f"over {round(ends[at - 1], 4)}" if at else f"from {round(lowest, 4)}"
    return f"{start} to {round(ends[at], 4)}"


def _numbers_in(label: str) -> tuple[list[float], str]:
    return list(map(float, re.findall(r"-?\d+(?:\.\d+)?", label))), label


def _has_own_seed(source: str) -> bool:
    calls = (node for node in ast.walk(parse(source)) if isinstance(node, ast.Call))
    return any((call.args or call.keywords) and called_name(call) in _SEEDING for call in calls)
