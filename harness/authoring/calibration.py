"""Tries a learner's reference on their own problem, and fits the problem to what it shows."""

from dataclasses import replace

from harness.catalogue import solutions
from harness.errors import BadInput
from harness.judge.answer_key import AnswerKey
from harness.judge.case_report import CaseReport
from harness.judge.limits import cpu_only_limits, limits_for
from harness.judge.pasted.helper_worker import attach_helpers
from harness.judge.pasted.unproved_key import SMALL_CASE_SECONDS
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.session import Session
from harness.pasting.answers import freer_orders, may_ask_for_a_set, may_have_many
from harness.pasting.assembly import OwnKata, assemble
from harness.pasting.specs import Spec
from harness.problem.case import Case, WorstCase
from harness.problem.suite import random_cases
from harness.shapes.dice import Dice
from harness.text import to_json

# The reference gets this share of the limit, which leaves room for a clumsier right answer.
SHARE_OF_THE_LIMIT = 1 / 16
SIZES = (5000, 1000, 250, 64, 16)
VALUE_WIDTH = 30
# Of so many inputs, so many must have an answer that could come in another order.
ORDER_TRIALS, MIN_EVIDENCE = 150, 3
_FINISHED = ("returned", "raised", "unreadable")


def calibrated(name: str, spec: Spec, reference: str, *, keeps_answers: bool) -> Spec:
    """Returns the problem with the size of large case that the reference manages.

    Where the statement leaves it open, the reference may show which answers are right.
    """
    kata = assemble(name, replace(spec, largest=spec.largest or Spec.largest), reference)
    if not kata.ordinary:
        return spec
    if failure := _failure_on_examples(kata):
        freer = [*freer_orders(spec, kata.examples), *(["many"] if may_have_many(spec) else [])]
        readings = () if keeps_answers or failure.verdict != "wrong_answer" else freer
        tried = (assemble(name, replace(kata.spec, answers=one), reference) for one in readings)
        if not (fitting := next((one for one in tried if not _failure_on_examples(one)), None)):
            raise BadInput(_refusal(kata, failure))
        kata = fitting
    elif not keeps_answers and may_ask_for_a_set(spec) and _answers_with_a_set(kata):
        kata = assemble(name, replace(kata.spec, answers="any order"), reference)
    return replace(kata.spec, largest=_largest_size(kata) if kata.worst else spec.largest)


def fault_of(kata: OwnKata) -> str:
    """Says why the reference file cannot be relied on, if it cannot."""
    with AnswerKey.of(kata) as key:
        return key.fault


def _failure_on_examples(kata: OwnKata) -> Finding | None:
    attach_helpers(kata)
    with AnswerKey(kata, None) as key, Session(key, limits_for(kata)) as session:
        return session.first_failure(solutions.ordinary(kata), kata.examples)


def _answers_with_a_set(kata: OwnKata) -> bool:
    """Whether the reference gives the same items, once each, however the input is shuffled.

    Running totals and windows change with the input's order, and a filter repeats its items.
    """
    if kata.spec.is_design:
        return False
    dice, evidence, reference = Dice("order"), 0, solutions.ordinary(kata)
    with Runner(kata, cpu_only_limits(kata, SMALL_CASE_SECONDS)) as runner:
        for case in random_cases(kata, 0, ORDER_TRIALS):
            args = [dice.shuffled(part) if type(part) is list else part for part in case.args]
            if tuple(args) == case.args or kata.validation_error(tuple(args)):
                continue
            outcomes = [runner.run(reference, one).outcome() for one in (case, Case(*args))]
            if not all(isinstance(outcome.value, list) for outcome in outcomes):
                return False
            first, second = (sorted(map(to_json, outcome.value)) for outcome in outcomes)
            if first != second or len(set(first)) < len(first):
                return False
            evidence += len(first) > 1
    return evidence >= MIN_EVIDENCE


def _refusal(kata: OwnKata, failure: Finding) -> str:
    summary = CaseReport.of(kata, kata.reference, failure).summary(VALUE_WIDTH)
    if failure.verdict == "wrong_answer" and not kata.checks_answers_alone:
        summary += "\nIf both are right, say how with --answers."
    return f"The reference must pass the examples, but gets: {summary}\nNothing was written."


def _largest_size(kata: OwnKata) -> int:
    """Returns the largest size that the reference answers quickly. Raising counts as an answer."""
    reference = solutions.ordinary(kata)
    with Runner(kata, cpu_only_limits(kata, kata.time_limit * SHARE_OF_THE_LIMIT)) as runner:

        def manages(size: int) -> bool:
            cases = (WorstCase(worst, size) for worst in kata.worst)
            legal = (case for case in cases if not kata.shape_violation(case.args))
            return all(runner.run(reference, case).outcome().status in _FINISHED for case in legal)

        sizes = [kata.spec.largest, *(size for size in SIZES if size < kata.spec.largest)]
        return next(filter(manages, sizes), 0)
