"""`check`."""

from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.judging import Checked, judge_file, show_checked
from harness.cli.screens import mock as mock_screen
from harness.cli.screens.dates import graded
from harness.cli.screens.progress_bar import progress_bar
from harness.cli.screens.verdict import LONGEST_TRACED, UNTRACEABLE, steps_after_failure
from harness.cli.target import Target
from harness.cli.terminal import remark
from harness.coach.explain import explain
from harness.judge.check import check, count_cases
from harness.judge.report import Report
from harness.judge.session import open_session
from harness.practice import mocks, schedule
from harness.practice.mocks import Mock
from harness.practice.schedule import HARD_NOTES, Review
from harness.practice.store import Records

# A check that takes longer than this shows how far it is.
QUICK_SECONDS = 1.0


class Options(NamedTuple):
    time_limit: float | None = None
    seed: int = 0
    as_json: bool = False


class _Recorded(NamedTuple):
    review: Review | None = None
    mock: Mock | None = None
    still_due: bool = False


def judge_all(target: Target, options: Options) -> Checked:
    kata = target.kata

    def judge(solution: Solution) -> Report:
        with (
            progress_bar("Checking", after=QUICK_SECONDS) as update,
            open_session(kata, options.time_limit) as session,
        ):
            return explain(kata, check(session, solution, options.seed, update), session)

    return judge_file(target, judge, lambda: count_cases(kata, options.seed))


def conclude(target: Target, checked: Checked, options: Options) -> int:
    """The verdict comes first, so that the store can never hold it up."""
    show_checked(target, checked, as_json=options.as_json)
    desk = target.desk
    recorded = None if target.file else desk.write(lambda records: _record(desk, records, checked))
    if not options.as_json:
        _follow_up(target, checked.report, recorded or _Recorded())
    return checked.exit_code


def _record(desk: Desk, records: Records, checked: Checked) -> _Recorded:
    report, name = checked.report, checked.report.problem.name
    records.set_place("kata", name)
    case = report.finding.case if report.finding else None
    if case:
        records.set_place(
            f"failure {name}", case.text if len(case.text) <= LONGEST_TRACED else UNTRACEABLE
        )
    elif report.verdict == "accepted":
        records.set_place(f"failure {name}", "")
    # A mock whose time is up ends before this check counts for anything.
    mock, review = mocks.settle(records, desk.catalogue), None
    if not checked.stub_written:
        notes = [note.code for note in report.notes]
        review = schedule.record_check(records, name, checked.source, report.verdict, notes)
    if mock and not mock.ended:
        mock = mocks.settle(records, desk.catalogue)
    return _Recorded(review, mock, schedule.is_due(records, name))


def _follow_up(target: Target, report: Report, recorded: _Recorded) -> None:
    name, mock, accepted = target.kata.name, recorded.mock, report.verdict == "accepted"
    in_mock = mock and name in [each.kata for each in mock.rounds]
    if mock and accepted and name in mock.waiting:
        remark("This pass came after the time was up, so it does not count in the mock.")
    elif recorded.review and not (mock and mock.ended and in_mock):
        remark(graded(recorded.review))
    elif accepted and recorded.still_due:
        remark("This is your old solution, so its review is still due. `kata next` sets it up.")
    if mock and (mock.ended or (in_mock and accepted)):
        terminal.line()
        mock_screen.show(target.desk, mock)
        return
    if mock:
        remark(mock_screen.clock(mock), "strong")
    if not accepted:
        *repeats, last = steps_after_failure(target, report)
        has_case = report.finding and report.finding.case
        target.desk.suggest(*repeats, *([target.command("why")] if has_case else []), last)
    elif any(note.code == "slow" for note in report.notes):
        target.desk.suggest(target.command("why"), target.command("compare"), f"kata hint {name}")
    elif any(note.code in HARD_NOTES for note in report.notes):
        target.desk.suggest(f"kata hint {name}", target.command("compare"))
    else:
        target.desk.suggest(f"kata reveal {name}", "kata next")
