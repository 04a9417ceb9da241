"""The screen of `check` and `run`."""

from typing import TYPE_CHECKING

import typer

from harness.app.case_reports import CaseReport, Value
from harness.app.solving.verdict import VerdictResult
from harness.app.words import (
    ANOTHER_ANSWER,
    IS_THE_REFERENCE,
    NO_EXPECTED_ANSWER,
    graded,
    mock_clock,
    not_compared,
)
from harness.cli.next_steps import shown_path
from harness.cli.terminal import Span, as_json, clipped, heading, line, remark, warn, width
from harness.text import duration, plural, sanitize, verdict_words, wrapped

if TYPE_CHECKING:
    from harness.app.solving.check import CheckResult

LABEL_WIDTH = 12
PRINTED_LINES, PRINTED_LINES_OF_A_RUN = 5, 40
MAX_PICTURE_ROWS, MAX_ANSWER_ROWS = 10, 6
BAR_WIDTH = 20
HEADINGS = {"accepted": ("✓", "passed"), "not_judged": ("?", "note")}


def show_verdict(result: VerdictResult, *labels: str, is_brief: bool = False) -> None:
    """A brief one has no pictures of values, and no timings."""
    details = [result.title, *labels]
    is_of_a_run = bool(result.case and result.total + result.not_compared <= 1)
    if result.verdict == "accepted" and not is_of_a_run:
        details.append(f"{result.passed} of {plural(result.total, 'case')} passed")
    elif result.found_by_search:
        details.append("found by a search")
    elif result.case and result.has_run and not is_of_a_run:
        details.append(f"failed {result.position}")
    mark, style = HEADINGS.get(result.verdict, ("✗", "failed"))
    heading(f"{mark} {verdict_words(result.verdict)}", *details, style=style)
    if result.found_by_search:
        remark(
            f"The {result.passed} cases passed, so we looked for an input that breaks your code."
        )
    elif result.is_the_reference and not result.case:
        remark(IS_THE_REFERENCE, "note")
    elif result.searched:
        remark(f"We tried to break it with {plural(result.searched, 'more input')}, and could not.")
    elif result.not_compared and not result.case:
        remark(not_compared(result.not_compared))
    if result.case:
        show_case(result.case, with_pictures=not is_brief)
        max_lines = PRINTED_LINES_OF_A_RUN if is_of_a_run else PRINTED_LINES
        show_failure(result.case, max_lines)
    if result.timings and not is_brief:
        _show_timings(result)
    for note in result.notes:
        remark(f"{note.fact}\n{note.question}", "note")
    if result.verdict == "not_started":
        remark(_stub_remark(result))


def show_follow_up(checked: "CheckResult") -> None:
    """Shows what is known only once the check is recorded."""
    mock = checked.mock
    is_in_debrief = mock and mock.status != "running"
    debriefed = [round_.kata for round_ in mock.rounds] if mock and is_in_debrief else []
    if checked.learner_notes:
        show_learner_notes(checked.learner_notes)
    if checked.remark:
        remark(checked.remark)
    elif checked.graded and checked.result.kata not in debriefed:
        remark(graded(checked.graded))
    if mock and checked.has_left_the_mock:
        from harness.cli.screens.mock import show_mock

        line()
        show_mock(mock)
    elif mock:
        remark(mock_clock(mock.seconds_left), "strong")


def print_json(result: VerdictResult) -> None:
    as_json(result)
    if result.stub_written:
        warn(_stub_remark(result))


def exit_with(verdict: str) -> None:
    raise typer.Exit(0 if verdict == "accepted" else 1)


def _stub_remark(result: VerdictResult) -> str:
    path = shown_path(result.path)
    return f"Wrote the stub to {path}." if result.stub_written else f"{path} is still the stub."


def _row(label: str, text: str, style: str = "") -> None:
    line(Span(f"  {label}".ljust(LABEL_WIDTH), "faint"), Span(text, style))


def _show_value(label: str, value: Value, max_rows: int, style: str = "") -> None:
    room = width() - LABEL_WIDTH
    _row(label, value.text(room), style)
    if len(value.picture) <= max_rows and all(len(row) <= room for row in value.picture):
        for row in value.picture:
            _row("", row)


def show_input(case: CaseReport, max_rows: int = MAX_PICTURE_ROWS) -> None:
    for index, value in enumerate(case.input.values()):
        if not index:
            line()
        _show_value("" if index else "Input", value, max_rows)


def show_case(case: CaseReport, *, with_pictures: bool) -> None:
    show_input(case, MAX_PICTURE_ROWS if with_pictures else 0)
    if case.origin:
        _row("", clipped(f"({case.origin})", width() - LABEL_WIDTH), "faint")
    is_unchecked = not case.is_compared
    got_style = "" if is_unchecked else "good" if case.verdict == "accepted" else "bad"
    for label, value in case.results.items():
        style = {"Expected": "good", "Got": got_style}.get(label, "")
        _show_value(label, value, MAX_ANSWER_ROWS if with_pictures else 0, style)
    if is_unchecked:
        remark(ANOTHER_ANSWER if case.expected else NO_EXPECTED_ANSWER, "note")


def show_failure(case: CaseReport, printed_lines: int = PRINTED_LINES) -> None:
    """Shows what went wrong, the lines that were running, and what was printed."""
    if 0 < len(case.picture) <= 2 * MAX_PICTURE_ROWS:
        line()
        for row in case.picture:
            line(clipped(f"  {row}", width()))
    elif case.message:
        remark(case.message)
    if case.lines:
        line()
    for index, (number, text) in enumerate(case.lines, 1):
        style = "strong" if index == len(case.lines) else "faint"
        _row(f"Line {number}", clipped(text, width() - LABEL_WIDTH), style)
    if case.printed.tail:
        _show_printed(case.printed.tail, case.printed.lines, printed_lines)


def _show_printed(tail: str, whole_lines: int, max_lines: int) -> None:
    rows = tail.removesuffix("\n").split("\n")
    total = whole_lines if tail.endswith("\n") else whole_lines + 1
    if total > len(rows) > 1:
        del rows[0]  # The tail began in the middle of it.
    rows = rows[-max_lines:]
    if total > len(rows):
        rows.insert(0, f"… {plural(total - len(rows), 'earlier line')}")
    line()
    for index, row in enumerate(rows):
        _row("" if index else "Printed", clipped(row, width() - LABEL_WIDTH))


def _show_timings(result: VerdictResult) -> None:
    longest = max(1e-9, *(timing.seconds for timing in result.timings))
    name_width = max(len(timing.solution) for timing in result.timings) + 1
    remark(result.timed_on[0].upper() + result.timed_on[1:])
    for name, seconds, comparison in result.timings:
        bar = "█" * max(1, round(BAR_WIDTH * seconds / longest))
        line(
            f"  {name:<{name_width}}{duration(seconds):>8}  ",
            Span(bar.ljust(BAR_WIDTH), "command" if name == "yours" else "faint"),
            f"  {comparison}",
        )


def show_learner_notes(text: str) -> None:
    remark("Your notes", "strong")
    for row in text.split("\n"):
        for part in wrapped(sanitize(row), width(), "  ", "    ") or [""]:
            line(part)
