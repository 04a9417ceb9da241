"""The screen of `why`."""

import difflib
from itertools import islice

from harness.app.helping.why import WhyResult
from harness.cli.screens.verdict import show_verdict
from harness.cli.terminal import Span, clipped, heading, line, remark, say, width
from harness.text import verdict_words

MARGIN = " " * 11
MAX_LINES_SHOWN = 4


def show_clues(found: WhyResult) -> None:
    result, rows = found.result, dict(enumerate(found.source.split("\n"), 1))
    if result.verdict in ("not_started", "not_judged"):
        return show_verdict(result)
    if not found.clues and (result.case or result.notes):
        show_verdict(result, is_brief=True)
        return remark(found.conclusion)
    case = result.case if result.case and result.case.input else None
    summary = [case.input_text(30), case.result_text(24)] if case else []
    heading("Why", result.title, *(summary or [verdict_words(result.verdict).lower()]))
    for clue in found.clues:
        line()
        for number in clue.lines[:MAX_LINES_SHOWN]:
            code = clipped(rows.get(number, "").strip(), width() - len(MARGIN))
            line(Span(f"  Line {number}".ljust(len(MARGIN)), "faint"), Span(code, "strong"))
        say(clue.text, "note" if clue is found.clues[0] else "", MARGIN if clue.lines else "  ")
    if found.fix:
        _show_change(found.source, found.fix.source)
        cost = " Seeing the change counts as a reveal." if found.is_charged else ""
        remark(f"Your file is as it was.{cost}", "faint")
    elif found.conclusion:
        remark(found.conclusion, "faint" if case else "")


def _show_change(source: str, fixed: str) -> None:
    line()
    old, new = (text.rstrip("\n").split("\n") for text in (source, fixed))
    for row in islice(difflib.unified_diff(old, new, n=1, lineterm=""), 2, None):
        line(Span(f"  {row}", {"-": "bad", "+": "good"}.get(row[0], "faint")))
