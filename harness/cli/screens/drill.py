"""A drill's question, and what comes of an answer."""

import difflib
import re

from harness.app.drilling.parts import Drill, Feedback
from harness.app.words import graded
from harness.cli.prompts import show_choices
from harness.cli.screens.statement import show_statement
from harness.cli.screens.verdict import show_case, show_failure
from harness.cli.terminal import Span, headed, heading, line, remark

LABEL_WIDTH = 12


def show_opening(drill: Drill, position: str) -> None:
    heading(f"Drill {position}", drill.state.kind, *filter(None, [drill.title]))
    show_statement(drill.problem)
    show_code(drill.code)


def show_code(code: str) -> None:
    for number, row in enumerate(code.splitlines(), 1):
        if number == 1:
            line()
        parts = enumerate(re.split(r"(__\d+__)", row))
        line(
            Span(f"{number:>3} ", "faint"),
            *(Span(text, "note" if at % 2 else "") for at, text in parts),
        )


def show_task(drill: Drill) -> None:
    remark(drill.task, "strong")
    show_choices(drill.choices)


def show_feedback(feedback: Feedback) -> None:
    is_over = feedback.score is not None
    for label, text, tone, case in feedback.remarks:
        if is_over:
            line()
        headed(Span(f"  {label} ".ljust(LABEL_WIDTH), tone or "strong"), text)
        if case:
            show_case(case, with_pictures=False)
            show_failure(case)
    if feedback.diff:
        line()
        _show_diff(*feedback.diff)
    if feedback.graded:
        remark(graded(feedback.graded))
    if is_over:
        line()
        mark, style = ("✓", "passed") if feedback.score == 100 else ("·", "strong")
        heading(f"{mark} {feedback.score} of 100", feedback.title, style=style)


def _show_diff(old: str, new: str) -> None:
    rows = difflib.unified_diff(old.splitlines(), new.splitlines(), n=1, lineterm="")
    for row in list(rows)[3:]:
        style = {"+": "good", "-": "bad"}.get(row[0], "faint")
        line(Span("  …" if row.startswith("@@") else f"  {row}", style))
