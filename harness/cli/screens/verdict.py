"""The screen of `check` and `run`."""

from typing import Any

from harness.cli.shell_words import input_words
from harness.cli.target import Target
from harness.cli.terminal import Span, clipped, heading, line, next_step, remark, say, width
from harness.judge.comparison import SAME_WITHIN
from harness.judge.outcome import Printed
from harness.judge.report import Comparison, Finding, Report
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.problem.statement import case_label
from harness.shapes.shape import Shape
from harness.text import brief, duration, plural

LONGEST_TRACED = 500
# Stored in the place of a failing input that is longer.
UNTRACEABLE = "[]"
NO_EXPECTED_ANSWER = "There is no reference, so this answer was not checked."
LABEL_WIDTH = 12
PRINTED_LINES, PRINTED_LINES_OF_A_RUN = 5, 40
TALLEST_PICTURE, TALLEST_ANSWER = 10, 6
LONGEST_DRAWN = 64
BAR_WIDTH = 20
# Below this, the difference between two times is mostly noise.
COMPARABLE_SECONDS = 2e-4


def verdict_words(verdict: str) -> str:
    return verdict.replace("_", " ").capitalize()


def show_report(report: Report, *labels: str) -> None:
    accepted = report.verdict == "accepted"
    details = [report.problem.title, *labels]
    if report.total > 1 and report.verdict not in ("not_started", "load_error"):
        passed, total = report.passed, report.total
        details.append(
            f"{passed} of {total} cases passed"
            if accepted
            else f"failed at case {passed + 1} of {total}"
        )
    title = f"{'✓' if accepted else '✗'} {verdict_words(report.verdict)}"
    heading(title, *details, style="passed" if accepted else "failed")
    if report.finding:
        _show_finding(report, report.finding)
    if report.comparison:
        _show_comparison(report.problem, report.comparison)
    for note in report.notes:
        remark(f"{note.fact}\n{note.question}", "note")


def steps_after_failure(target: Target, report: Report, *, typed: bool = False) -> list[str]:
    finding, hint = report.finding, f"kata hint {target.kata.name}"
    if report.verdict == "not_started":
        methods = target.kata.entry.method_names()
        unwritten = " and ".join(methods) if len(methods) <= 2 else "the methods"
        return [f"write {unwritten}, then {target.command('check')}"]
    if not finding or not finding.case or any(note.code == "state_leak" for note in report.notes):
        where = f"line {finding.line}" if finding and finding.line else "that"
        return [f"fix {where}, then {target.command('check')}"]
    words = input_words(target.kata, finding.case, target.path)
    if words is None:
        return [hint]
    steps = [] if typed else [target.command("run", words)]
    if len(finding.case.text) <= LONGEST_TRACED and report.verdict != "memory_limit":
        steps.append(target.command("trace", words))
    return [*steps, hint]


def _row(label: str, text: str, style: str = "") -> None:
    line(Span(f"  {label}".ljust(LABEL_WIDTH), "faint"), Span(text, style))


def _picture(rows: list[str], limit: int = TALLEST_PICTURE) -> None:
    if len(rows) <= limit and all(len(row) <= width() - LABEL_WIDTH for row in rows):
        for row in rows:
            _row("", row)


def _drawing(shape: Shape, answer: Any) -> list[str]:
    is_small = isinstance(answer, list) and len(answer) < LONGEST_DRAWN
    return shape.draw(answer) if is_small and not shape.type_mismatch(answer) else []


def show_input(problem: Problem, case: Case) -> None:
    pictures = problem.entry.draw_inputs(case.args) if len(case.text) < LONGEST_TRACED else {}
    for index, (name, value) in enumerate(problem.entry.shown(case.args).items()):
        room = width() - LABEL_WIDTH - len(f"{name} = ")
        _row("" if index else "Input", f"{name} = {brief(value, room)}")
        _picture(pictures.get(name, []))


def _show_finding(report: Report, finding: Finding) -> None:
    entry, outcome, room = report.problem.entry, finding.outcome, width() - LABEL_WIDTH

    def show_answer(label: str, answer: Any, style: str, aside: str = "") -> None:
        _row(label, entry.show_answer(answer, room - len(aside)) + aside, style)
        if finding.verdict == "wrong_answer":
            _picture(_drawing(entry.result, answer), TALLEST_ANSWER)

    if finding.case and finding.expected:
        line()
        show_input(report.problem, finding.case)
        if aside := {"worst": finding.case.why, "own": "one of your own cases"}.get(
            finding.case.origin
        ):
            _row("", clipped(f"({aside})", room), "faint")
        if "encoded" in outcome.facts:
            _row("Encoded", brief(outcome.facts["encoded"], room))
        expected = finding.expected.value
        is_one_of_many = entry.has_many_answers and expected
        if finding.expected.text:
            show_answer("Expected", expected, "good", " (for example)" if is_one_of_many else "")
        if outcome.returned:
            show_answer("Got", outcome.value, "good" if finding.passed else "bad")
        if finding.passed and not finding.expected.text:
            remark(NO_EXPECTED_ANSWER, "note")
    most_printed = PRINTED_LINES_OF_A_RUN if report.total == 1 else PRINTED_LINES
    show_runtime_failure(report.solution.source, finding, most_printed)


def show_runtime_failure(source: str, finding: Finding, printed_lines: int = PRINTED_LINES) -> None:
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
    next_step(f"write your solution in {target.shown_path}, then kata check")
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
    total = printed.lines if printed.tail.endswith("\n") else printed.lines + 1
    if total > len(rows) > 1:
        del rows[0]  # The tail began in the middle of it.
    rows = rows[-most:]
    if total > len(rows):
        rows.insert(0, f"… {plural(total - len(rows), 'earlier line')}")
    line()
    for index, row in enumerate(rows):
        _row("" if index else "Printed", clipped(row, width() - LABEL_WIDTH))


def _show_comparison(problem: Problem, comparison: Comparison) -> None:
    label, times = case_label(problem, comparison.case), comparison.seconds
    longest, yours = max(*times.values(), 1e-9), max(times["yours"], 1e-9)
    line()
    say(label[0].upper() + label[1:])
    name_width = max(map(len, times)) + 1
    for name, seconds in times.items():
        bar = "█" * max(1, round(BAR_WIDTH * seconds / longest))
        ratio = yours / max(seconds, 1e-9)
        factor = max(ratio, 1 / ratio)
        times_over = f"{factor:.1f}" if factor < 10 else f"{factor:,.0f}"
        verdict = f"{times_over}× as {'fast' if ratio > 1 else 'slow'}"
        if max(yours, seconds) < COMPARABLE_SECONDS:
            verdict = "too quick to tell apart"
        elif factor < SAME_WITHIN:
            verdict = "about the same"
        line(
            f"  {name:<{name_width}}{duration(seconds):>8}  ",
            Span(bar.ljust(BAR_WIDTH), "command" if name == "yours" else "faint"),
            "" if name == "yours" else f"  {verdict}",
        )
