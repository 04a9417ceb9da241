"""The screen of `check` and `run`."""

from pathlib import Path
from typing import Any

from harness.cli.desk import Target
from harness.cli.repeating import file_option, input_words
from harness.cli.terminal import Span, clipped, heading, line, next_step, say, width
from harness.judge.outcomes import Printed
from harness.judge.remarks import SAME_WITHIN, case_label
from harness.judge.reports import Comparison, Finding, Report
from harness.problem.definition import Kata
from harness.shapes.linked_lists import LinkedList, TailLink
from harness.shapes.shape import Shape
from harness.text import brief, duration, plural

LONGEST_TRACED = 500
LABEL_WIDTH = 12
PRINTED_LINES = 5
TALLEST_PICTURE = 10
BAR_WIDTH = 20
# Below this, the difference between two times is mostly noise.
COMPARABLE_SECONDS = 2e-4


def verdict_words(verdict: str) -> str:
    return verdict.replace("_", " ").capitalize()


def show_report(report: Report) -> None:
    accepted = report.verdict == "accepted"
    details = [report.kata.title]
    if report.total > 1 and report.verdict not in ("not_started", "load_error"):
        details.append(f"{report.passed} of {report.total} cases passed")
    title = f"{'✓' if accepted else '✗'} {verdict_words(report.verdict)}"
    heading(title, *details, style="passed" if accepted else "failed")
    if report.finding:
        _show_finding(report, report.finding)
    if report.comparison:
        _show_comparison(report.kata, report.comparison)
    for note in report.notes:
        line()
        say(note.text.replace(". Wh", ".\nWh"), "note")


def steps_after_failure(report: Report, file: Path | None, *, typed: bool = False) -> list[str]:
    name, finding = report.kata.name, report.finding
    check = f"kata check {name}{file_option(file)}"
    if not finding or not finding.case or any(note.code == "state_leak" for note in report.notes):
        where = f"line {finding.line}" if finding and finding.line else "that"
        return [f"fix {where}, then {check}"]
    words = input_words(report.kata, finding.case)
    if words is None:
        return [f"kata hint {name}"]
    steps = [] if typed else [f"kata run {name} {words}{file_option(file)}"]
    if len(finding.case.text) <= LONGEST_TRACED and report.verdict != "memory_limit":
        steps.append(f"kata trace {name} {words}{file_option(file)}")
    return [*steps, f"kata hint {name}"]


def _row(label: str, text: str, style: str = "") -> None:
    line(Span(f"  {label}".ljust(LABEL_WIDTH), "faint"), Span(text, style))


def _picture(rows: list[str], limit: int = TALLEST_PICTURE) -> None:
    if len(rows) <= limit and all(len(row) <= width() - LABEL_WIDTH for row in rows):
        for row in rows:
            _row("", row)


def _drawing(shape: Shape | None, value: Any) -> list[str]:
    return (
        shape.draw(value)
        if shape and len(value if isinstance(value, list) else ()) < 64 and not shape.misfit(value)
        else []
    )


def show_input(kata: Kata, args: tuple[Any, ...]) -> None:
    shapes = list(kata.entry.params.values())
    for index, (name, value) in enumerate(kata.entry.shown(args).items()):
        room = width() - LABEL_WIDTH - len(name) - 3
        _row("" if index else "Input", f"{name} = {brief(value, room)}")
        shape = shapes[index] if index < len(shapes) else None
        if isinstance(shape, LinkedList) and isinstance(shapes[-1], TailLink):
            _picture(shape.draw(value, args[-1]))
        else:
            _picture(_drawing(shape, value))


def _show_finding(report: Report, finding: Finding) -> None:
    kata, outcome = report.kata, finding.outcome
    if finding.case and finding.expected:
        line()
        show_input(kata, finding.case.args)
        if finding.case.origin == "worst":
            _row("", clipped(f"({finding.case.why})", width() - LABEL_WIDTH), "faint")
        answers = [("Expected", finding.expected.value, "good")]
        if outcome.returned:
            answers.append(("Got", outcome.value, "good" if finding.passed else "bad"))
        if "encoded" in outcome.facts:
            _row("Encoded", brief(outcome.facts["encoded"], width() - LABEL_WIDTH))
        for label, value, style in answers:
            one_of = " (for example)" if label == "Expected" and kata.checker and value else ""
            text = "None" if value is None else brief(value, width() - LABEL_WIDTH - len(one_of))
            _row(label, text + one_of, style)
            if finding.verdict == "wrong_answer" and kata.entry.result.form != "linked":
                _picture(_drawing(kata.entry.result, value), limit=6)
    show_accident(report.solution.source, finding, 40 if report.total == 1 else PRINTED_LINES)


def show_accident(source: str, finding: Finding, printed_lines: int = PRINTED_LINES) -> None:
    if finding.message:
        line()
        picture = finding.difference.picture
        if 0 < len(picture) <= 2 * TALLEST_PICTURE:
            for row in picture:
                line(clipped(f"  {row}", width()))
        else:
            say(finding.message)
    _show_lines(source, finding.outcome.frames)
    _show_printed(finding.outcome.printed, printed_lines)


def nothing_to_run(target: Target) -> int:
    heading("✗ Not started", target.kata.title, style="failed")
    path = target.file or target.desk.shown_path(target.kata)
    next_step(f"write your solution in {path}, then kata check")
    return 1


def _show_lines(source: str, frames: list[tuple[int, str]]) -> None:
    lines = source.split("\n")
    for index, (number, _) in enumerate(frames):
        if not index:
            line()
        text = lines[number - 1].strip() if 0 < number <= len(lines) else ""
        innermost = index == len(frames) - 1
        _row(
            f"Line {number}",
            clipped(text, width() - LABEL_WIDTH),
            "strong" if innermost else "faint",
        )


def _show_printed(printed: Printed, most: int) -> None:
    if not printed.tail:
        return
    rows = printed.tail.removesuffix("\n").split("\n")
    total = printed.lines + (not printed.tail.endswith("\n"))
    if total > len(rows) > 1:
        del rows[0]  # The tail began in the middle of it.
    rows = rows[-most:]
    if total > len(rows):
        rows.insert(0, f"… {plural(total - len(rows), 'earlier line')}")
    line()
    for index, row in enumerate(rows):
        _row("" if index else "Printed", clipped(row, width() - LABEL_WIDTH))


def _show_comparison(kata: Kata, comparison: Comparison) -> None:
    label, times = case_label(kata, comparison.case), comparison.seconds
    longest, yours = max(*times.values(), 1e-9), max(times["yours"], 1e-9)
    line()
    say(label[0].upper() + label[1:])
    name_width = max(map(len, times)) + 1
    for name, seconds in times.items():
        bar = "█" * max(1, round(BAR_WIDTH * seconds / longest))
        ratio = yours / max(seconds, 1e-9)
        factor = max(ratio, 1 / ratio)
        remark = f"{factor:,.{factor < 10:d}f}× as {'fast' if ratio > 1 else 'slow'}"
        if max(yours, seconds) < COMPARABLE_SECONDS:
            remark = "too quick to tell apart"
        elif factor < SAME_WITHIN:
            remark = "about the same"
        line(
            f"  {name:<{name_width}}{duration(seconds):>8}  ",
            Span(bar.ljust(BAR_WIDTH), "command" if name == "yours" else "faint"),
            "" if name == "yours" else f"  {remark}",
        )
