"""Draws a trace as rows."""

from collections.abc import Sequence

from harness.cli.terminal import Span, clipped, line, say, width
from harness.text import plural
from harness.trace.rows import Row, Rows, shown_events
from harness.worker.events import Log

STEPS_BEFORE_CRASH, PRINTED_LINES = 12, 3
WIDEST_SOURCE_COLUMN, DEEPEST_INDENT = 36, 6
# A loop that repeats within this many steps, and changes nothing, is shown this many times.
LONGEST_ROUND, ROUNDS_SHOWN = 20, 2
_OUTCOME_STYLES = {"True": "good", "False": "note", "ends": "faint"}


def kept(count: int, limit: int, *, crashed: bool) -> tuple[range, range]:
    """The steps to show before and after a cut. A crash is explained by the last ones."""
    if count <= limit:
        return range(count), range(0)
    tail = min(STEPS_BEFORE_CRASH, (limit + 1) // 2) if crashed else 0
    return range(limit - tail), range(count - tail, count)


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


def _without_idle_end(log: Log, places: list[int]) -> list[int]:
    """The places up to where an endless run has stopped changing anything, and a little more."""
    events = log["events"]
    changes = (
        at
        for at in reversed(range(len(places)))
        if events[places[at]].keys() & {"variables", "things"}
    )
    idle_from = next(changes, 0) + 1
    if not log["cut"] or len(places) - idle_from < ROUNDS_SHOWN * LONGEST_ROUND:
        return places
    round_length = len({events[place]["site"] for place in places[idle_from:]})
    return places[: idle_from + ROUNDS_SHOWN * round_length]


def show_rows(log: Log, source: str, limit: int, *, crashed: bool) -> None:
    everything = shown_events(log)
    places = _without_idle_end(log, everything)
    head, tail = kept(len(places), limit, crashed=crashed)
    rows = list(Rows(log, source).at({places[at] for at in (*head, *tail)}))
    column = min(WIDEST_SOURCE_COLUMN, max(len(_indent(row) + row.source) for _, row in rows))
    for at, (place, row) in enumerate(rows):
        if tail and place == places[tail[0]] and (not at or rows[at - 1][0] != place):
            show_cut(len(places), limit, "step")
        _show_row(row, column)
    if not tail:
        show_cut(len(places), limit, "step")
    if len(places) < len(everything):
        line(Span("… and so on, with no variable changing.", "note"))


def _indent(row: Row) -> str:
    return "  " * min(row.depth, DEEPEST_INDENT)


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
    for printed in row.printed.splitlines()[:PRINTED_LINES]:
        line(Span(clipped(f"{margin}printed: {printed}", width()), "faint"))
