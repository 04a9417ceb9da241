"""Holds the verdict on a learner's own problem to what its check has proved, and says what not."""

import ast
from dataclasses import replace
from typing import cast

from harness.judge.pasted.random_answers import with_frequencies
from harness.judge.pasted.unproved_key import UnprovedKey
from harness.judge.report import Finding, Note, Report
from harness.judge.session import Session
from harness.pasting.answers import freer_orders
from harness.pasting.assembly import RANDOM_CASES, OwnKata
from harness.pasting.interface import entry_of
from harness.problem.statement import input_line
from harness.problem.suite import random_cases
from harness.text import brief, plural
from harness.worker.source import parse

# One answer to so many inputs is no chance.
MIN_ALIKE = 20
# Right code may differ on most inputs, if most are illegal, but hardly on all.
MAX_SHARE_DIFFERING = 0.97
VALUE_WIDTH = 40
CONSTANT = (
    "Your code gives one answer whatever the input, and no case tells that from a solution. An "
    "example with another output would. If the answer never varies, make your code the reference."
)


def qualified(session: Session, report: Report, seed: int) -> Report:
    key = cast(UnprovedKey, session.key)
    kata, failure, tentative = key.kata, report.finding, list[Finding]()
    is_certain = failure and (not failure.case or failure.case.gives is not None)
    if key.fault and not is_certain:
        return _with_broken_reference(key, report)
    if failure:
        return report._replace(notes=tuple(_doubts_of_a_failure(kata, failure)))
    if kata.entry.is_random:
        report = with_frequencies(session, kata, report)
        if report.verdict != "accepted":
            return report
    if other := next((one for one in report.answered if one.is_undecided), None):
        return report.not_judged("many_answers", _about_another_answer(kata, other))
    if not kata.random_cases:
        tentative = _tentative_findings(session, key, report, seed)
    if _may_be_constant(key, report, tentative):
        return report.not_judged("constant", CONSTANT)
    if kata.unread and kata.ordinary and not kata.has_unknown_answers:
        report = _with_tentative(kata, report, tentative)
    if report.verdict != "accepted":
        return report
    if kata.assumed and kata.random_cases:
        fact = f"The statement leaves bounds open, so inputs kept to: {'; '.join(kata.assumed)}."
        report = report._replace(notes=(*report.notes, Note("assumed_bounds", fact)))
    if report.passed > len(kata.examples):
        return report
    return report._replace(notes=(Note("examples_only", _about_examples(kata)), *report.notes))


def _with_broken_reference(key: UnprovedKey, report: Report) -> Report:
    fact = f"The reference, katas/{key.kata.name}.reference.py, is broken. {key.fault}"
    examples = [one for one in report.answered if one.case and one.case.gives is not None]
    compared = sum(one.passed and one.is_compared for one in examples)
    report = report._replace(passed=compared, total=compared, not_compared=0, answered=examples)
    return report.not_judged("broken_reference", fact)


def _about_examples(kata: OwnKata) -> str:
    fact = f"Answers were compared on only the {plural(len(kata.examples), 'example')}"
    if not (kata.ordinary or kata.checks_answers_alone):
        return f"{fact}, which proves little. With a reference, many more would be."
    return f"{fact}, which proves little."


def _about_another_answer(kata: OwnKata, finding: Finding) -> str:
    assert finding.case and finding.expected
    return (
        f"Several answers may be right. For {input_line(kata, finding.case.args, VALUE_WIDTH)} "
        f"yours is {brief(finding.outcome.value, VALUE_WIDTH)}, and the only one known is "
        f"{brief(finding.expected.value, VALUE_WIDTH)}. To have yours judged, write `is_right` in "
        f"katas/{kata.name}.reference.py."
    )


def _doubts_of_a_failure(kata: OwnKata, failure: Finding) -> list[Note]:
    case, notes = failure.case, list[Note]()
    if not case:
        return notes
    if reading := _order_that_passes(kata, failure):
        fact = (
            "Your answer has the right items, in another order. The statement does not say that "
            "this order is free, so it counts."
        )
        notes.append(Note("order", fact, reading=reading))
    if case.gives is not None:
        return notes
    if failure.verdict == "wrong_answer" and kata.ordinary and not kata.checks_answers_alone:
        fact = (
            "Your code passes the examples. This expected answer comes from the pasted reference, "
            "which may itself be wrong, so work the case out by hand. If both answers are right, "
            f"write `is_right` in katas/{kata.name}.reference.py."
        )
        notes.append(Note("reference_disagrees", fact))
    if failure.verdict == "wrong_answer" and kata.checks_answers_alone:
        fact = "Your code passes the examples. The pasted `is_right` may itself be wrong."
        notes.append(Note("reference_disagrees", fact))
    if kata.assumed and case.origin != "own":
        fact = "The statement leaves some bounds open, so this input was made like the examples."
        notes.append(Note("assumed_bounds", f"{fact} If it is illegal, add a constraint."))
    return notes


def _order_that_passes(kata: OwnKata, failure: Finding) -> str:
    case, expected = failure.case, failure.expected
    if not (case and expected and expected.text and failure.outcome.returned):
        return ""
    for reading in [] if kata.checks_answers_alone else freer_orders(kata.spec, kata.examples):
        entry = entry_of(replace(kata.spec, answers=reading))
        if not entry.compare(case.args, expected.value, failure.outcome.value):
            return reading
    return ""


def _tentative_findings(
    session: Session, key: UnprovedKey, report: Report, seed: int
) -> list[Finding]:
    """Tries inputs that may be illegal, and so can fail no code."""
    stated = {finding.case.text for finding in report.answered if finding.case}
    cases = [case for case in random_cases(key.kata, seed, RANDOM_CASES) if case.text not in stated]
    cases = sorted(key.usable(cases), key=lambda case: len(case.text))
    findings = session.quick_findings(report.solution, cases)
    session.runner.drop_queue()
    return findings


def _with_tentative(kata: OwnKata, report: Report, findings: list[Finding]) -> Report:
    """They count if all of them agree with the reference."""
    promise = f"“{next(iter(kata.unread))}”"
    advice = f"write `is_legal` or `generate` in katas/{kata.name}.reference.py"
    if differing := [finding for finding in findings if not finding.passed]:
        case, outcome, expected = differing[0].case, differing[0].outcome, differing[0].expected
        assert case and expected
        yours = f"gives {brief(outcome.value, VALUE_WIDTH)}" if outcome.returned else "fails"
        fact = (
            f"Your code differs from the reference on {len(differing)} of {len(findings)} "
            f"generated inputs. For {input_line(kata, case.args, VALUE_WIDTH)} it {yours}, and the "
            f"reference gives {brief(expected.value, VALUE_WIDTH)}. They do not count, since "
            f"nothing checks {promise}. If that one is legal, one of the two is wrong. To have "
            f"them count, {advice}."
        )
        if len(findings) >= MIN_ALIKE and len(differing) > MAX_SHARE_DIFFERING * len(findings):
            return report.not_judged("unchecked_promise", fact)
        return report._replace(notes=(*report.notes, Note("unchecked_promise", fact)))
    if not findings:
        return report
    fact = (
        f"Nothing checks {promise}, so some of the {len(findings)} generated cases may be illegal, "
        f"and no large one ran. For a full check, {advice}."
    )
    return report._replace(
        passed=report.passed + len(findings),
        total=report.total + len(findings),
        answered=[*report.answered, *findings],
        notes=(*report.notes, Note("unchecked_promise", fact)),
    )


def _may_be_constant(key: UnprovedKey, report: Report, tentative: list[Finding]) -> bool:
    names = [*key.kata.entry.method_names(), "__init__"]
    if _ignores_its_arguments(report.solution.source, names):
        return not (key.ordinary and _ignores_its_arguments(key.ordinary.source, names))
    returned = [one for one in (*report.answered, *tentative) if one.outcome.returned]
    is_unconfirmed = not all(one.passed and one.is_compared for one in returned)
    answers = {finding.outcome.text for finding in returned}
    return is_unconfirmed and len(returned) >= MIN_ALIKE and len(answers) == 1


def _ignores_its_arguments(source: str, method_names: list[str]) -> bool:
    methods = [
        node
        for node in ast.walk(parse(source))
        if isinstance(node, ast.FunctionDef) and node.name in method_names
    ]
    parameters, used = set[str](), set[str]()
    for node in (node for method in methods for node in ast.walk(method)):
        if isinstance(node, ast.arg) and node.arg != "self":
            parameters.add(node.arg)
        elif isinstance(node, ast.Name):
            used.add(node.id)
    return bool(parameters) and parameters.isdisjoint(used)
