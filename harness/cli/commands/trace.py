"""`trace`."""

import json

from harness.catalogue import solutions
from harness.cli.screens.trace import show_table, show_tree
from harness.cli.screens.verdict import nothing_to_run, show_accident, show_input
from harness.cli.target import Target
from harness.cli.terminal import heading, line, say, width
from harness.errors import BadInput
from harness.problem import stub, typed_input
from harness.problem.case import Case
from harness.text import brief
from harness.trace import steps


def trace(target: Target, words: list[str], approach: str | None, limit: int) -> int:
    kata = target.kata
    if approach and target.file:
        raise BadInput("Give --file or --approach, not both.")
    case = Case(*typed_input.parse(kata, words)) if words else _usual_input(target)
    solution = solutions.named(kata, approach) if approach else target.solution()
    if not target.file:
        target.desk.remember(kata, "reveal" if approach else None)
    if stub.is_untouched(kata, solution.source):
        return nothing_to_run(target)
    result = steps.trace(kata, solution, case)
    finding = result.finding
    heading("Trace", kata.title, solution.name if approach else "your code")
    line()
    show_input(kata, case)
    if result.steps or result.rows:
        line()
        (show_tree if result.steps else show_table)(result, limit)
    if "encoded" in finding.outcome.facts:
        line()
        line(f"Encoded as {brief(finding.outcome.facts['encoded'], width() - 11)}")
    if result.stopped:
        line()
        say(
            "The trace was stopped: the run is endless, or this input is too large to follow.",
            "bad",
        )
    elif finding.outcome.returned and finding.expected:
        line()
        got, expected = (brief(each.value, 28) for each in (finding.outcome, finding.expected))
        right = f"✓ The answer is {got}, which is right."
        say(
            right if finding.passed else f"✗ The answer is {got}, and should be {expected}.",
            "good" if finding.passed else "bad",
            "",
        )
    else:
        show_accident(solution.source, finding)
    if approach:
        target.desk.suggest(f"kata check {kata.name}")
    else:
        target.desk.suggest(target.command("check"), f"kata hint {kata.name}")
    return int(not finding.outcome.returned)


def _usual_input(target: Target) -> Case:
    """The last failure, else the first example."""
    kata = target.kata
    failure = "" if target.file else target.desk.read(lambda r: r.place(f"failure {kata.name}"))
    args = tuple(json.loads(failure)) if failure else ()
    return Case(*(args if args and not kata.objection(args) else kata.examples[0].args))
