"""Wrong solutions for drills: named mistakes, mutants of references, and a learner's own."""

import random
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Literal, NamedTuple

from harness import files
from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.coach.mistakes import note_from
from harness.errors import BadInput, NotText
from harness.judge.answer_key import AnswerKey
from harness.judge.limits import cpu_only_limits
from harness.judge.report import Finding
from harness.judge.session import Session
from harness.judge.shrink import shrink
from harness.practice.drills.mutants import mutants
from harness.practice.drills.plain_code import MAX_LINES, changed_lines, plain
from harness.practice.history import local_time
from harness.practice.store.records import Records
from harness.problem.case import Case
from harness.problem.definition import Kata, Problem
from harness.problem.suite import small_cases, stated_cases
from harness.text import short_day

Origin = Literal["mistake", "mutant", "attempt"]
# More changed lines than this are another solution, and not one bug.
MAX_CHANGED_LINES = 3
# An input that a person could type, and check by hand.
MAX_INPUT_LENGTH, MAX_CASES = 150, 150
MAX_TRIED, MAX_HIDDEN, MIN_HIDDEN, MAX_HIDDEN_MISTAKES = 60, 5, 3, 3
# A bug may take this many times the steps of a reference on a case, and these more.
STEPS_FACTOR, SPARE_STEPS = 10, 3000
# Nobody slips so.
_UNLIKELY = re.compile(
    r"""^pass$|[<>]=? ["']|\b(\w+) ([=!<>]=?|and|or) \1\b[:)]|[-+] 0\b|-0\b|\[0 ?:"""
)


class Bug(NamedTuple):
    origin: Origin
    # Its place among the kata's bugs of that origin, or the attempt's id.
    number: int
    source: str
    # The nearest right code.
    fixed: str
    words: str

    @property
    def key(self) -> str:
        return f"{self.origin}:{self.number}"

    @property
    def solution(self) -> Solution:
        is_own = self.origin == "attempt"
        return Solution(self.key, self.source, shipped=not is_own, sandboxed=is_own)


def shipped_bugs(kata: Kata) -> list[Bug]:
    good = [
        plain(reference.whiteboard_code)
        for reference in solutions.references(kata)
        if reference.name in kata.techniques and reference.name not in kata.too_slow
    ]
    bugs = []
    for number, wrong in enumerate(solutions.flawed(kata, "wrong")):
        source, fact = plain(wrong.whiteboard_code), note_from("known_mistake", wrong).fact
        nearest = min(good, key=lambda reference: changed_lines(source, reference))
        words = fact.replace("Your answers match code that", "It")
        bugs.append(Bug("mistake", number, source, nearest, words))
    changes = ((right, mutant) for right in good for mutant in mutants(right))
    for number, (right, mutant) in enumerate(changes):
        if not _UNLIKELY.search(mutant.after):
            bugs.append(Bug("mutant", number, mutant.source, right, f"{mutant.change}."))
    return bugs


def own_bugs(records: Records, kata: Kata) -> list[Bug]:
    """Returns the learner's wrong attempts, each with the pass that followed it."""
    bugs, fixed = [], ""
    for attempt in reversed(records.all_attempts(kata.name)):
        if attempt.verdict == "accepted" and attempt.mode != "examples":
            fixed = stored_code(records, attempt.id)
        elif fixed and attempt.verdict in ("wrong_answer", "runtime_error") and attempt.id:
            words = f"It is your own attempt of {short_day(local_time(attempt.time))}."
            bugs.append(Bug("attempt", attempt.id, stored_code(records, attempt.id), fixed, words))
    return [bug for bug in bugs if bug.source]


def with_keys(bugs: Sequence[Bug], keys: str) -> list[Bug]:
    by_key = {bug.key: bug for bug in bugs}
    if not keys or not by_key.keys() >= set(keys.split()):
        raise BadInput("This drill is out of date. Start another.")
    return [by_key[key] for key in keys.split()]


def stored_code(records: Records, attempt: int | None) -> str:
    """Returns nothing for code that cannot be read, or is too long for a drill."""
    try:
        code = plain(files.decode_source(records.source(attempt) or b""))
    except (NotText, SyntaxError, ValueError, RecursionError):
        return ""
    return code if code.count("\n") <= MAX_LINES else ""


def _short_cases(kata: Problem) -> list[Case]:
    short = (case for case in small_cases(kata) if len(case.text) < MAX_INPUT_LENGTH)
    return list(islice(short, MAX_CASES))


@contextmanager
def trial_session(kata: Kata) -> Iterator[Session]:
    """Counts steps, since many a bug never ends."""
    limits = cpu_only_limits(kata, kata.time_limit)
    with AnswerKey.of(kata) as key:
        with Session(key, limits, sys.maxsize) as counting:
            counting.load(solutions.ordinary(kata))
            findings = counting.findings([*kata.examples, *_short_cases(kata)])
            steps = max(finding.outcome.facts.get("steps", 0) for finding in findings)
        with Session(key, limits, STEPS_FACTOR * steps + SPARE_STEPS) as session:
            yield session


class Screening:
    """Runs bugs on the cases, since a mutant may well be right."""

    def __init__(self, session: Session) -> None:
        self._session, self._examples = session, stated_cases(session.problem, [])
        self._cases = _short_cases(session.problem)

    def smallest_failure(self, bug: Bug, *, is_shrunk: bool = False) -> Finding | None:
        failure = self._session.first_failure(bug.solution, self._cases)
        if not (failure and failure.case and failure.outcome.repeatable):
            return None
        return shrink(self._session, failure) if is_shrunk else failure

    def is_subtle(self, bug: Bug) -> bool:
        """Whether it passes the examples, and fails a short input."""
        passes = not self._session.first_failure(bug.solution, self._examples)
        return passes and self.smallest_failure(bug) is not None

    def failures(self, bug: Bug) -> frozenset[int]:
        findings = self._session.quick_findings(bug.solution, self._cases)
        return frozenset(index for index, finding in enumerate(findings) if not finding.passed)


def one_to_fix(session: Session, bugs: Sequence[Bug], dice: random.Random) -> Bug | None:
    """Prefers one that the examples do not show. The learner's own need not be that subtle."""
    near = [
        bug
        for bug in dice.sample(bugs, len(bugs))
        if bug.source.count("\n") <= MAX_LINES
        and (
            bug.origin == "mutant" or 0 < changed_lines(bug.source, bug.fixed) <= MAX_CHANGED_LINES
        )
    ]
    origins = ["attempt", *dice.sample(["mistake", "mutant"], 2)]
    near.sort(key=lambda bug: origins.index(bug.origin))
    screening = Screening(session)
    for bug in near[:MAX_TRIED]:
        if screening.smallest_failure(bug) if bug.origin == "attempt" else screening.is_subtle(bug):
            return bug
    failures = ((bug, screening.smallest_failure(bug)) for bug in near[:MAX_TRIED])
    return next((bug for bug, found in failures if found and found.verdict == "wrong_answer"), None)


def hidden_set(session: Session, bugs: Sequence[Bug], dice: random.Random) -> list[Bug]:
    """Returns bugs that no example catches, and that each fail other inputs; or too few, none."""
    screening, chosen = Screening(session), dict[frozenset[int], Bug]()
    for bug in sorted(dice.sample(bugs, len(bugs)), key=lambda bug: bug.origin)[: 2 * MAX_TRIED]:
        room = MAX_HIDDEN_MISTAKES if bug.origin == "mistake" else MAX_HIDDEN
        if len(chosen) < room and screening.is_subtle(bug):
            chosen.setdefault(screening.failures(bug), bug)
    return [*chosen.values()] if len(chosen) >= MIN_HIDDEN else []
