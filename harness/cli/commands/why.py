"""`why`."""

import difflib
from itertools import islice

from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.screens.progress_bar import progress_line
from harness.cli.screens.verdict import nothing_to_run, steps_after_failure, verdict_words
from harness.cli.target import Target
from harness.cli.terminal import Span, clipped, heading, line, say, width
from harness.coach.why.inquiry import Clue
from harness.coach.why.investigation import Diagnosis, investigate
from harness.coach.why.line import Fix
from harness.judge.check import unloadable
from harness.judge.report import Report
from harness.practice import workspace
from harness.problem.statement import input_line

MARGIN = " " * 11
MAX_LINES_SHOWN = 4


def why(target: Target, *, as_json: bool, show_fix: bool) -> int:
    kata = target.kata
    target.refuse_in_a_strict_mock("why")
    target.start_if_missing()
    try:
        solution = Solution("yours", workspace.decode(workspace.read_bytes(target.path)))
    except workspace.NotText as error:
        found = Diagnosis(unloadable(kata, str(error), 0), [Clue("exception", str(error))])
    else:
        with progress_line() as on_stage:
            found = investigate(kata, solution, on_stage, target.own_cases())
    report, fix = found.report, found.fix if show_fix else None
    if as_json:
        terminal.as_json(
            {
                "kata": kata.name,
                "verdict": report.verdict,
                "clues": [clue._asdict() for clue in found.clues],
                "fix": fix and {"source": fix.source, "lines": fix.lines},
            }
        )
    elif report.verdict == "not_started":
        nothing_to_run(target)
    else:
        _show(target, found, fix)
    # Help that was not given costs nothing.
    if not target.file:
        target.desk.remember(kata, "reveal" if fix else "hint" if found.clues else None)
    return 0 if report.verdict == "accepted" else 1


def _summary(report: Report) -> list[str]:
    finding, entry = report.finding, report.problem.entry
    verdict = verdict_words(report.verdict).lower()
    if not finding or not finding.case or not finding.expected:
        return [verdict]
    shown = input_line(report.problem, finding.case.args, 30)
    if not finding.outcome.returned or finding.difference.picture:
        return [shown, verdict]
    expected, got = (
        entry.show_answer(each.value, 24) for each in (finding.expected, finding.outcome)
    )
    return [shown, f"expected {expected}, got {got}"]


def _show(target: Target, found: Diagnosis, fix: Fix | None) -> None:
    report, name = found.report, target.kata.name
    heading("Why", target.kata.title, *_summary(report))
    rows = report.solution.source.split("\n")
    for clue in found.clues:
        line()
        for number in clue.lines[:MAX_LINES_SHOWN]:
            code = rows[number - 1].strip() if number <= len(rows) else ""
            line(
                Span(f"  Line {number}".ljust(len(MARGIN)), "faint"),
                Span(clipped(code, width() - len(MARGIN)), "strong"),
            )
        say(clue.text, "note" if clue is found.clues[0] else "", MARGIN if clue.lines else "  ")
    if fix:
        _show_change(report.solution.source, fix)
    elif report.verdict == "accepted" and not found.clues:
        terminal.remark("Your code passes, and is quick enough. There is nothing to find.")
        target.desk.suggest(f"kata reveal {name}", "kata next")
        return
    elif not found.fix and report.finding and report.finding.case:
        tried = (
            f" that we tried, of {found.edits_tried:,},"
            if found.edits_tried
            else " that we know of"
        )
        terminal.remark(f"No small change{tried} mends it.", "faint")
    mend = f"mend it and {target.command('check')}"
    if found.fix and not fix:
        target.desk.suggest(mend, f"{target.command('why')} --fix")
    elif fix or not (report.finding and report.finding.case):
        target.desk.suggest(mend)
    else:
        *_, trace, hint = ["", *steps_after_failure(target, report, typed=True)]
        target.desk.suggest(*filter(None, (trace, hint)))


def _show_change(source: str, fix: Fix) -> None:
    line()
    old, new = (text.rstrip("\n").split("\n") for text in (source, fix.source))
    for row in islice(difflib.unified_diff(old, new, n=1, lineterm=""), 2, None):
        line(Span(f"  {row}", {"-": "bad", "+": "good"}.get(row[0], "faint")))
    terminal.remark("Your file is as it was. Seeing the change counts as a reveal.", "faint")
