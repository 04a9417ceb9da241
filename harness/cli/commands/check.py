"""`check`."""

from collections.abc import Callable
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.judging import Checked, judge_file, show_checked
from harness.cli.screens import mock as mock_screen
from harness.cli.screens.dates import graded
from harness.cli.screens.notes import show_notes
from harness.cli.screens.progress_bar import progress_bar
from harness.cli.screens.verdict import LONGEST_TRACED, UNTRACEABLE, steps_after_failure
from harness.cli.target import Target
from harness.cli.terminal import remark
from harness.coach.explain import explain
from harness.judge.check import check, check_stated, count_cases
from harness.judge.report import Note, Report
from harness.judge.session import open_session
from harness.practice import grades, mocks, schedule
from harness.practice.grades import HARD_NOTES
from harness.practice.mocks import Mock
from harness.practice.store.records import Records
from harness.practice.store.rows import Attempt, Manner, Review

# A check that takes longer than this shows how far it is.
QUICK_SECONDS = 1.0
STATED_ONLY = Note(
    "examples_only",
    "Only the examples and your own cases ran. `kata submit` is your one full check.",
)


class Options(NamedTuple):
    time_limit: float | None = None
    seed: int = 0
    as_json: bool = False
    manner: Manner = "check"


class _Recorded(NamedTuple):
    review: Review | None = None
    mock: Mock | None = None
    still_due: bool = False


def judge_all(target: Target, options: Options) -> Checked:
    kata, own = target.kata, target.own_cases()
    is_strict = options.manner != "submit" and target.is_in_a_strict_mock

    def judge(solution: Solution) -> Report:
        with (
            progress_bar("Checking", after=QUICK_SECONDS) as update,
            open_session(kata, options.time_limit) as session,
        ):
            if not is_strict:
                return explain(
                    kata, check(session, solution, options.seed, update, own=own), session
                )
            report = check_stated(session, solution, own)
            return report._replace(notes=(STATED_ONLY,) if report.verdict == "accepted" else ())

    checked = judge_file(target, judge, lambda: count_cases(kata, options.seed))
    return checked._replace(manner="examples" if is_strict else options.manner)


def conclude(
    target: Target,
    checked: Checked,
    options: Options,
    afterwards: Callable[[], None] = lambda: None,
) -> int:
    """The verdict comes first, so that the store can never hold it up."""
    show_checked(target, checked, as_json=options.as_json)
    desk = target.desk
    recorded = None if target.file else desk.write(lambda records: _record(desk, records, checked))
    if not options.as_json:
        afterwards()
        _follow_up(target, checked, recorded or _Recorded())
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
        notes = " ".join(note.code for note in report.notes)
        mistake = (
            "" if report.verdict == "accepted" else " ".join(note.fact for note in report.notes)
        )
        attempt = Attempt(
            name, records.now, report.verdict, notes, mistake=mistake, manner=checked.manner
        )
        review = grades.record_check(records, attempt, checked.source)
    if mock and not mock.ended:
        mock = mocks.settle(records, desk.catalogue)
    return _Recorded(review, mock, schedule.is_due(records, name))


def _follow_up(target: Target, checked: Checked, recorded: _Recorded) -> None:
    name, mock = target.kata.name, recorded.mock
    passed = checked.report.verdict == "accepted" and checked.manner != "examples"
    in_mock = mock and name in [each.kata for each in mock.rounds]
    if passed and not target.file:
        show_notes(target.desk, name)
    if mock and passed and name in mock.waiting:
        remark("This pass came after the time was up, so it does not count in the mock.")
    elif recorded.review and not (mock and mock.ended and in_mock):
        remark(graded(recorded.review))
    elif passed and recorded.still_due:
        remark("This is your old solution, so its review is still due. `kata next` sets it up.")
    if mock and (mock.ended or (in_mock and name not in mock.waiting)):
        terminal.line()
        mock_screen.show(target.desk, mock)
        return
    if mock:
        remark(mock_screen.clock(mock), "strong")
    target.desk.suggest(*_steps(target, checked))


def _steps(target: Target, checked: Checked) -> list[str]:
    name, report = target.kata.name, checked.report
    codes = {note.code for note in report.notes}
    if report.verdict != "accepted":
        *repeats, last = steps_after_failure(target, report)
        can_ask_why = report.finding and report.finding.case and checked.manner != "examples"
        return [*repeats, target.command("why"), last] if can_ask_why else [*repeats, last]
    if checked.manner == "examples":
        return [f"kata run {name} INPUT --keep", f"kata submit {name}"]
    if "slow" in codes:
        return [target.command("why"), target.command("compare"), f"kata hint {name}"]
    if codes & HARD_NOTES.keys():
        return [f"kata hint {name}", target.command("compare")]
    return [f"kata reveal {name}", "kata next"] if target.kata.is_shipped else ["kata next"]
