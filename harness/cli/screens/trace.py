"""The screen of `trace`."""

from harness.app.case_reports import CaseReport
from harness.app.helping.trace import CallExcerpt, RowExcerpt, TraceResult
from harness.app.words import NO_EXPECTED_ANSWER
from harness.cli.screens.trace_rows import show_rows
from harness.cli.screens.trace_tree import Tree
from harness.cli.screens.verdict import show_failure, show_input
from harness.cli.terminal import heading, line, remark, say, width

# The part of a line that the sentence around an answer takes.
ROOM_FOR_WORDS = 34


def show_trace(result: TraceResult, limit: int) -> None:
    if not result.case:
        return heading("✗ Not started", result.title, style="failed")
    heading("Trace", result.title, result.approach or "your code")
    show_input(result.case)
    if result.remark:
        remark(result.remark, "note")
    if isinstance(result.view, CallExcerpt):
        line()
        Tree(result.view, cut=bool(result.cut_after)).show(limit)
    elif result.view:
        line()
        show_rows(result.view, limit)
    if result.last_rows:
        _say("The run is too long to show whole. These steps come last:", "note")
        line()
        show_rows(RowExcerpt(list(result.last_rows), [], 0), limit)
    elif result.view and result.cut_after and not result.endless:
        steps = result.cut_after
        _say(f"Only the first {steps:,} steps were recorded. The rest is left out.", "note")
    if result.endless:
        _say(result.endless, "note")
    _show_ending(result.case)


def _say(text: str, style: str) -> None:
    line()
    say(text, style, "")


def _show_ending(case: CaseReport) -> None:
    room = width() - ROOM_FOR_WORDS
    if case.encoded:
        _say(f"Encoded as {case.encoded.text(width() - len('Encoded as '))}", "")
    if case.got and not case.expected:
        _say(f"The answer is {case.got.text(room)}. {NO_EXPECTED_ANSWER}", "note")
    elif case.got and case.verdict == "accepted":
        _say(f"✓ The answer is {case.got.text(room)}, which is right.", "good")
    elif case.got and case.picture:
        _say("✗ The answer is wrong.", "bad")
    elif case.got and case.expected:
        _say(
            f"✗ The answer is {case.got.text(room)}, and should be {case.expected.text(room)}.",
            "bad",
        )
    if case.verdict != "accepted":
        show_failure(case)
