"""Draws the steps of a trace: a tree of calls, or a table of variables."""

from harness.cli.terminal import Span, clipped, line, say, width
from harness.text import plural
from harness.trace.steps import Row, Step, Trace

DEEPEST_INDENT = 10
WIDEST_CALL_COLUMN = 32
STEPS_BEFORE_CRASH = 12


def _kept(result: Trace, count: int, limit: int) -> tuple[range, range]:
    """The steps to show before and after a cut. A crash is explained by the last ones."""
    if count <= limit:
        return range(count), range(0)
    crashed = not (result.finding.outcome.returned or result.stopped)
    tail = min(STEPS_BEFORE_CRASH, (limit + 1) // 2) if crashed else 0
    return range(limit - tail), range(count - tail, count)


def _cut(count: int, limit: int, noun: str) -> None:
    if count > limit:
        hidden = plural(count - limit, f"more {noun}")
        line(Span(f"… {hidden}. See them with --limit {count}, or try a smaller input.", "note"))


def show_tree(result: Trace, limit: int) -> None:
    steps = result.steps
    head, tail = _kept(result, len(steps), limit)
    column = min(
        WIDEST_CALL_COLUMN, max(len(_branch(steps[at]) + steps[at].call) for at in (*head, *tail))
    )
    crashed_at = (
        None
        if result.stopped
        else max((at for at, step in enumerate(steps) if step.unfinished), default=None)
    )
    for at in head:
        _show_step(steps[at], column, crashed=at == crashed_at)
    _cut(len(steps), limit, "call")
    for at in tail:
        _show_step(steps[at], column, crashed=at == crashed_at)
    line()
    dead_ends = sum(step.dead_end for step in steps)
    summary = [plural(len(steps), "call")]
    if dead_ends:
        found = sum(step.leaf and not step.dead_end and not step.unfinished for step in steps)
        summary += [plural(dead_ends, "dead end"), plural(found, "solution")]
    line(", ".join(summary), " so far" * result.stopped)


def _trunk(lasts: tuple[bool, ...]) -> str:
    if len(lasts) > DEEPEST_INDENT:
        return f"({len(lasts) + 2} deep)".ljust(3 * DEEPEST_INDENT)
    return "".join("   " if last else "│  " for last in lasts)


def _branch(step: Step) -> str:
    return _trunk(step.lasts[:-1]) + ("└─ " if step.lasts[-1] else "├─ ") if step.lasts else ""


def _show_step(step: Step, column: int, *, crashed: bool) -> None:
    ending = f"→ {step.result}{', dead end' * step.dead_end}" if step.result else ""
    ending, style = ("✗ here", "bad") if crashed else (ending, "faint" if step.dead_end else "good")
    below = _trunk(step.lasts) + ("  " if step.leaf else "│ ")
    # What does not fit goes on under the call, so that nothing is hidden.
    spans = [Span(_branch(step), "faint")]
    words = [Span(word) for word in step.call.split(" ")]
    words[-1] = Span(words[-1].text + " " * (column - len(_branch(step) + step.call) + 1))
    words += [Span(f"{name}={text}", "command") for name, text in step.state.items()]
    for word in words + [Span(ending, style)] * bool(ending):
        used = sum(len(span.text) for span in spans)
        if len(spans) > 1 and used + len(word.text.rstrip()) > width():
            line(*spans)
            spans, used = [Span(below + "  ", "faint")], len(below) + 2
        spans.append(Span(clipped(word.text, width() - used + 1) + " ", word.style))
    line(*spans)
    for row in step.sketch:
        line(Span(below, "faint"), Span(row, style))


def show_table(result: Trace, limit: int) -> None:
    rows = result.rows
    stuck = result.stopped and len(rows) > 9 and all(row == rows[-1] for row in rows[-9:])
    if stuck:
        rows = rows[: rows.index(rows[-1]) + 2]
    head, tail = _kept(result, len(rows), limit)
    widths, left_out = _columns([rows[at] for at in (*head, *tail)])
    if not widths:
        say("There is no loop, recursion or variable to follow.", "faint", "")
        return
    unit = "line" if result.by_line else "pass of a loop"
    say(f"The variables after each {unit}. A · means no change.", "faint", "")
    titles = "".join(f"  {name[:room]:<{room}}" for name, room in widths.items())
    line(Span(f"line{titles}", "strong"))
    for at in head:
        _show_row(rows[at], rows[at - 1] if at else None, widths)
    _cut(len(rows), limit, "row")
    for at in tail:
        _show_row(rows[at], rows[at - 1] if at != tail[0] else None, widths)
    if stuck:
        line(Span("… and so on, with no variable changing.", "note"))
    if left_out:
        say(f"A wider terminal would also show: {', '.join(left_out)}.", "faint", "")


def _columns(rows: list[Row]) -> tuple[dict[str, int], list[str]]:
    """The width of each column, and the names that do not fit. The widest gives way first."""
    widths: dict[str, int] = {}
    for row in rows:
        for name, text in row.values.items():
            widths[name] = max(widths.get(name, len(name)), min(len(text), width()))
    left_out: list[str] = []
    while widths and sum(widths.values()) + 2 * len(widths) + 4 > width():
        widest = max(widths, key=lambda name: widths[name])
        if widths[widest] > 10:
            widths[widest] -= 1
        else:
            left_out.insert(0, widths.popitem()[0])
    return widths, left_out


def _cell(text: str, before: str, room: int) -> str:
    """A long value is cut to the part that changed."""
    changed = next((at for at, (a, b) in enumerate(zip(text, before)) if a != b), len(before))
    start = min(changed - room // 2, len(text) - room)
    return clipped(f"…{text[start + 1 :]}" if start > 0 else text, room)


def _show_row(row: Row, previous: Row | None, widths: dict[str, int]) -> None:
    if row.call and row.call != (previous and previous.call):
        line(Span(clipped(row.call[1], width()), "command"))
    spans = [Span(f"{row.line:>4}", "faint")]
    for name, room in widths.items():
        text, before = row.values.get(name, ""), previous.values.get(name, "") if previous else ""
        # The part of a value that was not recorded may have changed.
        same = text and text == before and "…" not in text
        cell = "·" if same else _cell(text, before, room)
        spans.append(Span(f"  {cell:<{room}}", "faint" if same else ""))
    line(*spans)
    for drawn in row.sketch:
        line(Span(f"      {drawn}", "good"))
