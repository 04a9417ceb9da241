"""Proves a kata sound. Each function yields the problems that it finds."""

import re
from collections import Counter
from collections.abc import Iterator

from harness.authoring.slow_proofs import first_failure_of_slow
from harness.authoring.teaching import missing_teaching, unproved_requests
from harness.catalogue import solutions
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.catalogue.solutions import BRUTE_FORCE, Solution
from harness.errors import Fault
from harness.judge.answer_key import AnswerKey
from harness.judge.case_report import CaseReport
from harness.judge.check import can_search
from harness.judge.limits import cpu_only_limits, limits_for
from harness.judge.report import Finding
from harness.judge.search.search import search
from harness.judge.session import Session
from harness.problem import stub, suite
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.shapes.dice import Dice
from harness.text import to_json

VALUE_WIDTH = 200
HEADROOM = 3
SLOW_MARGIN = 1.5
BRUTE_FORCE_SIZE = 6
MIN_WRONG = 3
SEARCH_EFFORT = 5
COACHING = re.compile(r"Your answers match code that .+\?", re.DOTALL)


def verify_kata(kata: Kata, catalogue: Catalogue, effort: float = SEARCH_EFFORT) -> list[str]:
    """`effort` is the length of the search against each reference, as a multiple of a check's."""
    try:
        problems = [*_missing_parts(kata), *_misplaced(kata, catalogue), *missing_teaching(kata)]
        if problems := [*problems, *_bad_random_inputs(kata), *_bad_growth(kata)]:
            return problems
        cases = suite.small_cases(kata) + suite.large_cases(kata)
        if problems := list(_bad_cases(kata, cases)):
            return problems
        with AnswerKey.of(kata) as key:
            return [
                *(list(_bad_references(kata, key, cases)) or _gaps(kata, key, cases, effort)),
                *_not_rejected(kata, key, cases, is_brief=effort < SEARCH_EFFORT),
                *unproved_requests(kata),
            ]
    except Fault as fault:
        return [str(fault)]


def _misplaced(kata: Kata, catalogue: Catalogue) -> Iterator[str]:
    listing = Listing(kata.name, kata.number, kata.title, kata.difficulty, kata.pattern)
    if catalogue.listing(kata.name) != listing:
        yield "The number, title, difficulty and pattern must be literals, each on its own line."
    if kata.pattern not in catalogue.patterns:
        yield f"There is no lesson for the pattern {kata.pattern!r}."
    for other in catalogue.listings:
        if other.number == kata.number and other.name != kata.name:
            yield f"{other.name} has the number {kata.number} too."
    for name in kata.related:
        if not catalogue.exists(name):
            yield f"The related kata {name} does not exist."


def _label(case: Case) -> str:
    return f"the {case.origin} case " + (repr(case.why) if case.worst else case.text[1:-1][:200])


def _missing_parts(kata: Kata) -> Iterator[str]:
    references, wrong = solutions.references(kata), solutions.flawed(kata, "wrong")
    if not kata.statement.strip():
        yield "The statement is missing."
    if not kata.examples or any(example.gives is None for example in kata.examples):
        yield "It needs examples, each with its answer."
    if len(references) < 2:
        yield "It needs at least two references."
    if kata.ordinary == BRUTE_FORCE or kata.ordinary not in [
        reference.name for reference in references
    ]:
        yield f"The ordinary reference, {kata.ordinary}, is missing or is the brute force."
    if len(wrong) < MIN_WRONG:
        yield f"It needs at least {MIN_WRONG} solutions in wrong/."
    for solution in wrong:
        if not COACHING.fullmatch(" ".join(solution.docstring.split())):
            yield f"wrong/{solution.name} needs a docstring `Your answers match code that … ?`"
    for name in kata.source_patterns.keys() - {solution.name for solution in wrong}:
        yield f"There is a source pattern for {name}, which is not in wrong/."
    for name in {*kata.too_slow} - {reference.name for reference in references}:
        yield f"{name} is in too_slow, but is no reference."
    if not kata.worst and not suite.every_input(kata):
        yield "It needs a worst case."


def _bad_random_inputs(kata: Kata) -> Iterator[str]:
    """Reports a generator's illegal inputs, which a check would drop in silence."""
    dice = Dice(kata.name)
    for index in range(kata.random_cases if kata.generate else 0):
        args = suite.random_input(kata, dice, 1 + index % kata.max_random_size)
        if problem := kata.shape_violation(args):
            yield f"The generator made {to_json(args)[:200]}: {problem}"
            return


def _bad_growth(kata: Kata) -> Iterator[str]:
    if kata.growth and kata.growth.beyond and kata.worst:
        try:
            kata.worst[0].build(Dice(kata.name), kata.growth.beyond)
        except Exception as error:
            yield f"The first worst case cannot be built at n = {kata.growth.beyond}: {error!r}"


def _bad_cases(kata: Kata, cases: list[Case]) -> Iterator[str]:
    written = Counter(to_json(case.args) for case in (*kata.examples, *kata.cases))
    yield from (f"The case {text[:200]} is written twice." for text in written if written[text] > 1)
    for case in cases:
        if problem := kata.validation_error(case.args):
            yield f"In {_label(case)}: {problem}"
    generated = sum(case.origin == "random" for case in cases)
    if not suite.every_input(kata) and generated < kata.random_cases / 2:
        yield f"Only {generated} of {kata.random_cases} random cases are legal and distinct."


def _failure(kata: Kata, name: str, finding: Finding) -> str:
    case = CaseReport.of(kata, "", finding)
    return f"{name} gets {case.summary(VALUE_WIDTH)}" + (f" ({case.origin})" if case.origin else "")


def _tiny(cases: list[Case]) -> list[Case]:
    return [
        case
        for case in cases
        if case.origin == "example" or (not case.worst and 0 < case.size <= BRUTE_FORCE_SIZE)
    ]


def _bad_references(kata: Kata, key: AnswerKey, cases: list[Case]) -> Iterator[str]:
    with Session(key, cpu_only_limits(kata, kata.time_limit / HEADROOM)) as session:
        for reference in key.references:
            if failure := session.first_failure(reference, cases):
                message = _failure(kata, reference.name, failure)
                if failure.verdict == "time_limit":
                    message += " A reference gets a third of the limit."
                yield message
    for reference in solutions.references(kata):
        if reference.name == BRUTE_FORCE:
            with Session(key, key.limits) as session:
                if failure := session.first_failure(reference, _tiny(cases)):
                    yield _failure(kata, reference.name, failure)
    for case in cases if kata.entry.has_many_answers else ():
        answer = key.expected(case).value
        if differs := kata.entry.compare(case.args, answer, answer):
            yield f"The checker refuses the expected answer on {_label(case)}: {differs.message}"
            break


def _gaps(kata: Kata, key: AnswerKey, cases: list[Case], effort: float) -> Iterator[str]:
    """Where references part on a legal input, one is wrong or a promise goes unchecked."""
    for seed, reference in enumerate(solutions.references(kata) if can_search(key) else (), 1):
        is_quick = reference.name not in (BRUTE_FORCE, *kata.too_slow)
        with Session(key, limits_for(kata)) as session:
            session.load(reference)
            seeds = cases if is_quick else _tiny(cases)
            failure = search(
                session, seeds, seed, effort=effort, is_strict=True, with_limits=is_quick
            ).failure
        if failure and (is_quick or not failure.outcome.was_fatal):
            yield f"In the search, {_failure(kata, reference.name, failure)}"


def _not_rejected(
    kata: Kata, key: AnswerKey, cases: list[Case], *, is_brief: bool
) -> Iterator[str]:
    with Session(key, cpu_only_limits(kata, kata.time_limit)) as session:
        for solution in solutions.flawed(kata, "wrong"):
            name, found = f"wrong/{solution.name}", session.first_failure(solution, cases)
            if not found:
                yield f"{name} passes."
            elif found.verdict not in ("wrong_answer", "runtime_error"):
                yield _failure(kata, name, found) + " It should answer wrongly, or raise."
        for solution in solutions.flawed(kata, "request"):
            if found := session.first_failure(solution, cases):
                yield _failure(kata, f"request/{solution.name}", found) + " It should pass."
        found = session.first_failure(Solution("stub", stub.render(kata), shipped=True), cases)
        if not found or not found.case:
            yield _failure(kata, "The stub", found) if found else "The stub passes."
    with Session(key, cpu_only_limits(kata, kata.time_limit * SLOW_MARGIN)) as session:
        for solution in solutions.flawed(kata, "slow"):
            name = f"slow/{solution.name}"
            found = first_failure_of_slow(session, solution, cases, is_brief=is_brief)
            if not found:
                yield f"{name} does not miss the time limit by half again."
            elif found.verdict != "time_limit":
                yield _failure(kata, name, found) + " It should be right, and only slow."
