"""`check` and `run`."""

import json
from collections.abc import Callable
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.cli import mock_screen, terminal
from harness.cli.dates import graded
from harness.cli.desk import Target
from harness.cli.progress import progress_bar
from harness.cli.repeating import file_option
from harness.cli.verdict_screen import LONGEST_TRACED, show_report, steps_after_failure
from harness.judge import checking
from harness.judge.reports import Report
from harness.practice import history, mocks, schedule, workspace
from harness.practice.mocks import Mock
from harness.practice.schedule import Review
from harness.practice.store import Records
from harness.problem import typed_input
from harness.problem.cases import Input

# A check that takes longer than this shows how far it is.
QUICK_SECONDS = 1.0


class Checked(NamedTuple):
    report: Report
    source: bytes
    stub_written: bool


class _Recorded(NamedTuple):
    review: Review | None = None
    mock: Mock | None = None
    still_due: bool = False


def _judge(
    target: Target, judge: Callable[[Solution], Report], total: Callable[[], int]
) -> Checked:
    written = target.start_if_missing()
    source = workspace.read_bytes(target.path)
    try:
        report = judge(Solution("yours", workspace.decode(source)))
    except workspace.NotText as error:
        report = checking.unloadable(target.kata, str(error), total())
    return Checked(report, source, written)


def judge_all(target: Target, time_limit: float | None, seed: int) -> Checked:
    def judge(solution: Solution) -> Report:
        with progress_bar("Checking", after=QUICK_SECONDS) as update:
            return checking.check(target.kata, solution, time_limit, seed, update)

    return _judge(target, judge, lambda: checking.count_cases(target.kata, seed))


def conclude(target: Target, checked: Checked, *, as_json: bool) -> int:
    """The verdict comes first, so that the store can never hold it up."""
    report = checked.report
    _show(target, checked, as_json=as_json)
    recorded = None if target.file else target.desk.write(lambda records: _record(records, checked))
    if not as_json:
        _follow_up(target, report, recorded or _Recorded())
    return int(report.verdict != "accepted")


def _follow_up(target: Target, report: Report, recorded: _Recorded) -> None:
    mock, accepted = recorded.mock, report.verdict == "accepted"
    in_mock = mock and report.kata.name in [each.kata for each in mock.rounds]
    if mock and accepted and in_mock and report.kata.name in mock.waiting:
        _remark("This pass came after the time was up, so it does not count in the mock.")
    elif recorded.review and not (mock and mock.ended and in_mock):
        _remark(graded(recorded.review))
    elif accepted and recorded.still_due:
        _remark("This is your old solution, so its review is still due. `kata next` sets it up.")
    if mock and (mock.ended or (in_mock and accepted)):
        terminal.line()
        mock_screen.show(target.desk, mock)
        return
    if mock:
        _remark(mock_screen.clock(mock), "strong")
    terminal.next_step(*_steps(target, report))


def _remark(text: str, style: str = "") -> None:
    terminal.line()
    terminal.say(text, style)


def _record(records: Records, checked: Checked) -> _Recorded:
    report, name = checked.report, checked.report.kata.name
    records.set_place("kata", name)
    case = report.finding.case if report.finding else None
    if case or report.verdict == "accepted":
        traceable = case and len(case.text) <= LONGEST_TRACED
        records.set_place(f"failure {name}", case.text if case and traceable else "")
    # A mock whose time is up ends before this check counts for anything.
    mock, review = mocks.settle(records), None
    if not checked.stub_written:
        notes = [note.code for note in report.notes]
        review = schedule.record_check(records, name, checked.source, report.verdict, notes)
    if mock and not mock.ended:
        mock = mocks.settle(records)
    return _Recorded(review, mock, schedule.is_due(records, name))


def run(target: Target, words: list[str], *, as_json: bool) -> int:

    case = Input(typed_input.parse(target.kata, words))
    checked = _judge(target, lambda solution: checking.run(target.kata, solution, case), lambda: 1)
    report = checked.report
    _show(target, checked, as_json=as_json)
    target.remember()
    if not as_json and report.verdict == "accepted":
        terminal.next_step(f"kata check {target.kata.name}{file_option(target.file)}")
    elif not as_json:
        terminal.next_step(*_steps(target, report, typed=True))
    return int(report.verdict != "accepted")


def _show(target: Target, checked: Checked, *, as_json: bool) -> None:
    report = checked.report
    path = target.file or target.desk.shown_path(target.kata)
    if as_json:
        terminal.exact(json.dumps(report.plain()).encode() + b"\n")
        if checked.stub_written:
            terminal.warn(f"Wrote the stub to {path}.")
        return
    show_report(report)
    if report.verdict == "not_started":
        _remark(
            f"Wrote the stub to {path}." if checked.stub_written else f"{path} is still the stub."
        )
        if not target.file and target.desk.read(lambda r: history.has_work(r, target.kata.name)):
            terminal.say("Your earlier work on it is in `kata history`.")


def _steps(target: Target, report: Report, *, typed: bool = False) -> list[str]:
    name, option = target.kata.name, file_option(target.file)
    if report.verdict == "not_started":
        methods = " and ".join(method.name for method in target.kata.entry.methods)
        return [f"write {methods}, then kata check {name}{option}"]
    if report.verdict != "accepted":
        return steps_after_failure(report, target.file, typed=typed)
    if report.notes:
        return [f"kata hint {name}", f"kata compare {name}{option}"]
    return [f"kata reveal {name}", "kata next"]
