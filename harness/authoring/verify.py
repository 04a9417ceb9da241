"""Proves a kata sound. Each function yields the problems that it finds."""

import re
from collections import Counter
from collections.abc import Iterator

from harness.authoring.teaching import missing_teaching, unproved_requests
from harness.catalogue import solutions
from harness.catalogue.solutions import BRUTE_FORCE, Solution
from harness.errors import Fault
from harness.judge.reports import Finding
from harness.judge.runners import AnswerKey, patient_limits
from harness.judge.sessions import Session
from harness.problem import cases, stub
from harness.problem.cases import Input
from harness.problem.definition import DIFFICULTIES, PATTERNS, Kata
from harness.shapes.dice import Dice
from harness.text import to_json

HEADROOM = 3
SLOW_MARGIN = 1.5
BRUTE_FORCE_SIZE = 6
LEAST_WRONG = 3
COACHING = re.compile(r"Your answers match code that .+\?", re.DOTALL)


def verify_kata(kata: Kata) -> list[str]:
    try:
        if problems := [
            *_missing_parts(kata),
            *missing_teaching(kata),
            *_bad_draws(kata),
            *_bad_growth(kata),
        ]:
            return problems
        inputs = cases.small_inputs(kata) + cases.large_inputs(kata)
        if problems := list(_bad_cases(kata, inputs)):
            return problems
        with AnswerKey(kata) as key:
            return [
                *_bad_references(key, inputs),
                *_not_rejected(key, inputs),
                *unproved_requests(kata),
            ]
    except Fault as fault:
        return [str(fault)]


def _label(case: Input) -> str:
    return f"the {case.origin} case " + (repr(case.why) if case.worst else case.text[1:-1][:200])


def _missing_parts(kata: Kata) -> Iterator[str]:
    references, wrong = solutions.references(kata), solutions.flawed(kata, "wrong")
    if not kata.statement.strip():
        yield "The statement is missing."
    if not kata.examples or any(example.gives is None for example in kata.examples):
        yield "It needs examples, each with its answer."
    if not (kata.pattern in PATTERNS and kata.difficulty in DIFFICULTIES):
        yield "The pattern or the difficulty is not a known one."
    if len(references) < 2:
        yield "It needs at least two references."
    if kata.ordinary == BRUTE_FORCE or kata.ordinary not in [each.name for each in references]:
        yield f"The ordinary reference, {kata.ordinary}, is missing or is the brute force."
    if len(wrong) < LEAST_WRONG:
        yield f"It needs at least {LEAST_WRONG} solutions in wrong/."
    for solution in wrong:
        if not COACHING.fullmatch(" ".join(solution.docstring.split())):
            yield f"wrong/{solution.name} needs a docstring `Your answers match code that … ?`"
    for name in kata.tells.keys() - {solution.name for solution in wrong}:
        yield f"There is a tell for {name}, which is not in wrong/."
    if not kata.worst and not cases.every_input(kata):
        yield "It needs a worst case."


def _bad_draws(kata: Kata) -> Iterator[str]:
    """A check drops illegal draws, which would hide a broken generator."""
    dice = Dice(kata.name)
    for index in range(kata.random_cases if kata.generate else 0):
        args = cases.draw(kata, dice, 1 + index % kata.largest_random)
        if problem := kata.shape_problem(args):
            yield f"The generator made {to_json(args)[:200]}: {problem}"
            return


def _bad_growth(kata: Kata) -> Iterator[str]:
    if kata.growth and kata.growth.beyond and kata.worst:
        try:
            kata.worst[0].build(Dice(kata.name), kata.growth.beyond)
        except Exception as error:
            yield f"The first worst case cannot be built at n = {kata.growth.beyond}: {error!r}"


def _bad_cases(kata: Kata, inputs: list[Input]) -> Iterator[str]:
    written = Counter(to_json(case.args) for case in (*kata.examples, *kata.cases))
    yield from (f"The case {text[:200]} is written twice." for text in written if written[text] > 1)
    for case in inputs:
        if problem := kata.problem(case.args):
            yield f"In {_label(case)}: {problem}"
    drawn = sum(case.origin == "random" for case in inputs)
    if not cases.every_input(kata) and drawn < kata.random_cases / 2:
        yield f"Only {drawn} of {kata.random_cases} random cases are legal and distinct."


def _failure(name: str, finding: Finding) -> str:
    where = f"on {_label(finding.case)}" if finding.case else "while loading"
    answers = ""
    if finding.expected and finding.outcome.returned:
        answers = f"Expected {finding.expected.text[:80]}, got {finding.outcome.text[:80]}. "
    return f"{name} gets {finding.verdict} {where}. {answers}{finding.message}".strip()


def _bad_references(key: AnswerKey, inputs: list[Input]) -> Iterator[str]:
    kata = key.kata
    tiny = [
        case
        for case in inputs
        if case.origin == "example" or (not case.worst and 0 < case.size <= BRUTE_FORCE_SIZE)
    ]
    for reference in solutions.references(kata):
        brute = reference.name == BRUTE_FORCE
        limits = patient_limits(kata, kata.time_limit * 3 if brute else kata.time_limit / HEADROOM)
        with Session(key, reference, limits) as session:
            failure = session.first_failure(tiny if brute else inputs)
        if failure:
            slow = failure.verdict == "time_limit" and not brute
            yield (
                _failure(reference.name, failure) + " A reference gets a third of the limit." * slow
            )
    if kata.checker:
        for case in inputs:
            answer = key.expected(case).value
            if objection := kata.checker(case.args, answer, answer):
                yield f"The checker refuses the expected answer on {_label(case)}: {objection}"
                break


def _not_rejected(key: AnswerKey, inputs: list[Input]) -> Iterator[str]:
    kata = key.kata

    def failure(solution: Solution, seconds: float) -> Finding | None:
        with Session(key, solution, patient_limits(kata, seconds)) as session:
            return session.first_failure(inputs)

    for solution in solutions.flawed(kata, "wrong"):
        found = failure(solution, kata.time_limit)
        if not found:
            yield f"wrong/{solution.name} passes."
        elif found.verdict not in ("wrong_answer", "runtime_error"):
            yield _failure(f"wrong/{solution.name}", found) + " It should answer wrongly, or raise."
    for solution in solutions.flawed(kata, "slow"):
        found = failure(solution, kata.time_limit * SLOW_MARGIN)
        if not found:
            yield f"slow/{solution.name} does not miss the time limit by half again."
        elif found.verdict != "time_limit":
            yield _failure(f"slow/{solution.name}", found) + " It should be right, and only slow."
    for solution in solutions.flawed(kata, "request"):
        if found := failure(solution, kata.time_limit):
            yield _failure(f"request/{solution.name}", found) + " It should pass."
    found = failure(Solution("stub", stub.render(kata), shipped=True), kata.time_limit)
    if not found or not found.case:
        yield "The stub passes." if not found else _failure("The stub", found)
