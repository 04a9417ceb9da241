"""`trace`."""

import json

from harness.cli import verdict_screen
from harness.cli.desk import Target
from harness.cli.reading import reference_named
from harness.cli.repeating import file_option
from harness.cli.terminal import Span, clipped, heading, line, next_step, say, width
from harness.judge import traces
from harness.judge.traces import Row, Step, Trace
from harness.spec import stub, typed_input
from harness.spec.cases import Input
from harness.spec.entries import BadInput
from harness.spec.phrasing import brief, plural

DEEPEST_INDENT = 10
WIDEST_CALL_COLUMN = 32
STEPS_BEFORE_CRASH = 12


def trace(target: Target, words: list[str], approach: str | None, limit: int) -> int:
    kata = target.kata
    if approach and target.file:
        raise BadInput("Give --file or --approach, not both.")
    case = Input(typed_input.parse(kata, words)) if words else _usual_input(target)
    solution = reference_named(kata, approach) if approach else target.solution()
    if not target.file:
        target.desk.remember(kata, "reveal" if approach else None)
    if stub.is_untouched(kata, solution.source):
        return verdict_screen.nothing_to_run(target)
    result = traces.trace(kata, solution, case)
    finding = result.finding
    heading("Trace", kata.title, solution.name if approach else "your code")
    line()
    verdict_screen.show_input(kata, case.args)
    if result.steps or result.rows:
        line()
        (_show_tree if result.steps else _show_table)(result, limit)
    if result.stopped:
        line()
        say("The trace was stopped here. Does this ever end? If so, try a smaller input.", "bad")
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
        verdict_screen.show_accident(solution.source, finding)
    if approach:
        next_step(f"kata check {kata.name}")
    else:
        next_step(f"kata check {kata.name}{file_option(target.file)}", f"kata hint {kata.name}")
    return int(not finding.outcome.returned)


def _usual_input(target: Target) -> Input:
    """The last failure, else the first example."""
    kata = target.kata
    failure = "" if target.file else target.desk.read(lambda r: r.place(f"failure {kata.name}"))
    args = tuple(json.loads(failure)) if failure else ()
    return Input(args if args and not kata.problem(args) else kata.examples[0].args)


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


def _show_tree(result: Trace, limit: int) -> None:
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
        return f"({len(lasts)} deep)".ljust(3 * DEEPEST_INDENT)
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


def _show_table(result: Trace, limit: int) -> None:
    rows = result.rows
    head, tail = _kept(result, len(rows), limit)
    shown = [rows[at] for at in (*head, *tail)]
    names = list(dict.fromkeys(name for row in shown for name in row.values))
    widths = {
        name: max(len(name), *(len(row.values.get(name, "")) for row in shown)) for name in names
    }
    # The widest column gives way first. Columns that cannot fit at all are named below.
    left_out: list[str] = []
    while widths and sum(widths.values()) + 2 * len(widths) + 4 > width():
        widest = max(widths, key=lambda name: widths[name])
        if widths[widest] > 10:
            widths[widest] -= 1
        else:
            left_out.insert(0, widths.popitem()[0])
    unit = "line" if result.by_line else "pass of a loop"
    say(f"The variables after each {unit}. A · means no change.", "faint", "")
    line(
        Span("line" + "".join(f"  {_cell(name, room)}" for name, room in widths.items()), "strong")
    )
    for at in head:
        _show_row(rows[at], rows[at - 1].values if at else {}, widths)
    _cut(len(rows), limit, "row")
    for at in tail:
        _show_row(rows[at], rows[at - 1].values if at != tail[0] else {}, widths)
    if left_out:
        say(f"A wider terminal would also show: {', '.join(left_out)}.", "faint", "")


def _cell(text: str, room: int) -> str:
    """Cut in the middle, since a list mostly changes at its end."""
    if len(text) > room:
        text = f"{text[: room // 3]}…{text[-(room - room // 3 - 1) :]}"
    return text.ljust(room)


def _show_row(row: Row, before: dict[str, str], widths: dict[str, int]) -> None:
    spans = [Span(f"{row.line:>4}", "faint")]
    for name, room in widths.items():
        text = row.values.get(name, "")
        same = text and text == before.get(name)
        spans.append(Span(f"  {_cell('·' if same else text, room)}", "faint" if same else ""))
    line(*spans)
    for drawn in row.sketch:
        line(Span(f"      {drawn}", "good"))
