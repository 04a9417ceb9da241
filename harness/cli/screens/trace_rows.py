"""Draws a trace as rows."""

from collections.abc import Sequence

from harness.app.helping.trace import Row, RowExcerpt
from harness.cli.terminal import Span, clipped, line, say, width
from harness.text import plural

PRINTED_LINES = 3
MAX_SOURCE_COLUMN, MAX_INDENT = 36, 6
_OUTCOME_STYLES = {"True": "good", "False": "note", "ends": "faint"}


def show_cut(count: int, limit: int, noun: str) -> None:
    if count > limit:
        hidden = plural(count - limit, f"more {noun}")
        say(f"… {hidden}. See them with --limit {count}, or with --html trace.html.", "note", "")


def flow(first: Span, words: Sequence[Span], margin: str) -> None:
    """What does not fit goes on below, after the margin, so that nothing is hidden."""
    spans = [first]
    for at, word in enumerate(words):
        used = sum(len(span.text) for span in spans)
        if at and used + len(word.text.rstrip()) > width():
            line(*spans)
            spans, used = [Span(margin, "faint")], len(margin)
        spans.append(Span(clipped(word.text, max(2, width() - used + 1)) + " ", word.style))
    line(*spans)


def decision_words(row: Row, column: int = 0) -> list[Span]:
    words = [Span(row.source.ljust(column) + " ", "strong" if row.kind == "failure" else "")]
    if row.values:
        words.append(Span(f"({row.values})", "faint"))
    if row.outcome:
        style = "bad" if row.kind == "failure" else _OUTCOME_STYLES.get(row.outcome, "good")
        words.append(Span(row.outcome, style))
    return words


def show_rows(excerpt: RowExcerpt, limit: int) -> None:
    longest = max(len(_indent(row) + row.source) for row in excerpt.head + excerpt.tail)
    column = min(MAX_SOURCE_COLUMN, longest)
    for row in excerpt.head:
        _show_row(row, column)
    show_cut(excerpt.total, limit, "step")
    for row in excerpt.tail:
        _show_row(row, column)


def _indent(row: Row) -> str:
    return "  " * min(row.depth, MAX_INDENT)


def _show_row(row: Row, column: int) -> None:
    indent = _indent(row)
    margin = f"      {indent}  "
    changes = [Span(f"{name}={text}", "command") for name, text in row.changes.items()]
    if row.kind == "call":
        flow(Span(""), [Span(word, "strong") for word in row.source.split(" ")], margin)
    elif row.kind == "state":
        flow(Span(f"      {indent}"), [Span(f"{row.source}:", "faint"), *changes], margin)
    else:
        words = decision_words(row, column - len(indent))
        flow(Span(f"{row.line:>4}  {indent}", "faint"), words + changes, margin)
    for drawn in row.picture:
        if drawn:
            line(Span(clipped(margin + drawn, width()), "command"))
    printed = row.printed.splitlines()
    for text in printed[:PRINTED_LINES]:
        line(Span(clipped(f"{margin}printed: {text}", width()), "faint"))
    if len(printed) > PRINTED_LINES:
        line(Span(f"{margin}… {plural(len(printed) - PRINTED_LINES, 'more line')}", "faint"))
