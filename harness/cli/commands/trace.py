"""`trace`."""

import json
import sys
from functools import partial
from pathlib import Path

from harness.catalogue import solutions
from harness.cli import terminal
from harness.cli.screens.trace_rows import show_rows
from harness.cli.screens.trace_tree import Tree
from harness.cli.screens.verdict import (
    NO_EXPECTED_ANSWER,
    UNTRACEABLE,
    nothing_to_run,
    show_input,
    show_runtime_failure,
)
from harness.cli.target import Target
from harness.cli.terminal import heading, line, say, width
from harness.errors import BadInput
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.problem import stub, typed_input
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.text import brief
from harness.trace import recording
from harness.trace.call_tree import call_tree
from harness.trace.recording import Trace

# The part of a line that the sentence around an answer takes.
ROOM_FOR_WORDS = 34


def trace(
    target: Target, words: list[str], approach: str | None, limit: int, html: Path | None
) -> int:
    kata = target.kata
    if approach and target.file:
        raise BadInput("Give --file or --approach, not both.")
    case, aside = (typed_input.parse_case(kata, words), "") if words else _usual_input(target)
    solution = solutions.named(kata, approach) if approach else target.solution()
    if not target.file:
        target.desk.remember(kata, "reveal" if approach else None)
    if stub.is_untouched(kata, solution.source):
        return nothing_to_run(target)
    result = recording.trace(kata, solution, case)
    heading("Trace", kata.title, solution.name if approach else "your code")
    line()
    show_input(kata, case)
    if aside:
        terminal.remark(aside, "note")
    if html and result.log:
        _write_page(target, result, html)
    elif html:
        terminal.remark("No page was written, since no step could be recorded.", "note")
    else:
        _show_steps(kata, result, limit)
    _show_ending(kata, result)
    if approach:
        target.desk.suggest(f"kata check {kata.name}")
    else:
        target.desk.suggest(target.command("check"), f"kata hint {kata.name}")
    return 0 if result.finding.outcome.returned else 1


def _usual_input(target: Target) -> tuple[Case, str]:
    """The last failure, else the first example, and what there is to say about that choice."""
    kata = target.kata
    failure = "" if target.file else target.desk.read(lambda r: r.place(f"failure {kata.name}"))
    args = tuple(json.loads(failure)) if failure else ()
    if args and not kata.validation_error(args):
        return kata.case_of(args), ""
    aside = "The input of your last failure is too large to trace, so this is the first example."
    return kata.examples[0], aside if failure == UNTRACEABLE else ""


def _write_page(target: Target, result: Trace, path: Path) -> None:
    from harness.trace.page import render

    path = path.expanduser()
    if path.suffix.lower() not in (".html", ".htm") and path.is_file():
        raise BadInput(f"{path} is there already, and is no page. Give a path that ends in .html.")
    try:
        path.write_text(render(target.kata, result), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    terminal.remark(f"Wrote the page to {path}.")
    if sys.stdout.isatty():
        import webbrowser

        webbrowser.open(path.resolve().as_uri())


def _show_steps(kata: Kata, result: Trace, limit: int) -> None:
    log = result.log
    if not log or not log["events"]:
        return
    crashed = not (result.finding.outcome.returned or log["cut"])
    is_search = kata.pattern == "backtracking"
    line()
    if nodes := call_tree(log, is_search=is_search):
        # Only a reference is drawn, since only there do we know what the variables mean.
        sketch = (
            partial(kata.sketch, result.case.args)
            if kata.sketch and result.solution.shipped
            else None
        )
        Tree(nodes, sketch, is_search=is_search, cut=log["cut"]).show(limit, crashed=crashed)
    else:
        show_rows(log, result.solution.source, limit, crashed=crashed)


def _show_ending(kata: Kata, result: Trace) -> None:
    finding, log = result.finding, result.log
    if log and log["cut"]:
        line()
        say(
            f"Only the first {len(log['events']):,} steps were recorded. The rest is left out.",
            "note",
            "",
        )
    if "encoded" in finding.outcome.facts:
        line()
        line(f"Encoded as {brief(finding.outcome.facts['encoded'], width() - 11)}")
    if finding.outcome.returned and finding.expected:
        line()
        _show_answer(kata, finding, finding.expected)
    if not finding.passed:
        show_runtime_failure(result.solution.source, finding)


def _show_answer(kata: Kata, finding: Finding, expected: Outcome) -> None:
    got, wanted = (
        kata.entry.show_answer(each.value, width() - ROOM_FOR_WORDS)
        for each in (finding.outcome, expected)
    )
    if not expected.text:
        say(f"The answer is {got}. {NO_EXPECTED_ANSWER}", "note", "")
    elif finding.passed:
        say(f"✓ The answer is {got}, which is right.", "good", "")
    elif finding.difference.picture:
        say("✗ The answer is wrong.", "bad", "")
    elif kata.entry.has_many_answers and expected.value:
        say(f"✗ The answer is {got}, and should be, for example, {wanted}.", "bad", "")
    else:
        say(f"✗ The answer is {got}, and should be {wanted}.", "bad", "")
