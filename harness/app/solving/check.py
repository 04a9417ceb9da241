"""`check`: judges on all cases, keeps the attempt, and grades a pass."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from harness.app.context import Context
from harness.app.results import Graded, Step
from harness.app.solving.verdict import VerdictResult, judge_if_text, steps_after_failure
from harness.app.submission import Source, Submission, load
from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.errors import BadInput
from harness.judge import check as judging
from harness.judge import found
from harness.judge.case_report import MAX_SMALL_INPUT
from harness.judge.report import Note, Report
from harness.practice import grades, history, kata_files, mocks, passes, schedule
from harness.practice.progress import FAILURES
from harness.practice.store.records import Records
from harness.practice.store.rows import Attempt, CheckMode

if TYPE_CHECKING:
    from harness.app.studying.mock_report import MockResult

Progress = judging.Progress
# Stored in the place of a failing input that is too large to trace.
UNTRACEABLE = "[]"
EXAMPLES_ONLY = Note(
    "examples_only",
    "Only the examples were judged. Any cases of your own just ran without a crash. "
    "`kata submit` is your one full check.",
)
TOO_LATE = "This pass came after the time was up, so it does not count in the mock."
STILL_DUE = "This is your old solution, so its review is still due. `kata next` sets it up."
WITHDRAWN = "Its last pass had fewer cases than this check, so it no longer counts as solved."
REPEATED = (
    "This is your old solution, unchanged, so it does not count as recalled. Your editor may have "
    "saved it over the fresh stub: `kata reset` puts that back. If you did write it again from "
    "memory, add a comment that says so, and check again."
)


class CheckOptions(NamedTuple):
    time_limit: float | None = None
    seed: int = 0
    mode: Literal["check", "watch", "submit"] = "check"


class CheckResult(NamedTuple):
    result: VerdictResult
    steps: list[Step]
    graded: Graded | None = None
    # Why a pass did not count, or where earlier work is.
    remark: str = ""
    # The learner's own, which they see after a pass.
    learner_notes: str = ""
    mock: "MockResult | None" = None

    @property
    def has_left_the_mock(self) -> bool:
        """Whether the mock has ended, or this kata's part in it has."""
        return self.mock is not None and (
            self.mock.status != "running"
            or any(
                round_.kata == self.result.kata and round_.status != "waiting"
                for round_ in self.mock.rounds
            )
        )

    def as_json(self) -> dict[str, Any]:
        return self.result.as_json()


def check(
    context: Context,
    source: Source,
    options: CheckOptions = CheckOptions(),  # noqa: B008
    on_progress: Progress = lambda stage, share: None,
    on_verdict: Callable[[VerdictResult], None] = lambda result: None,
) -> CheckResult:
    """`on_verdict` is called before anything is stored, so the store cannot hold a verdict up."""
    submission = load(context, source)
    kata, own = submission.kata, submission.own_cases()
    is_full = options.mode == "submit" or submission.policy.allows("full_check", kata.name)

    def judge_all(solution: Solution) -> Report:
        with submission.open_session(options.time_limit, is_submitted=is_full) as session:
            if is_full:
                earlier = submission.found_inputs()
                report = judging.check(
                    session, solution, options.seed, on_progress, own=own, found=earlier
                )
                return explain(kata, report, session)
            report = judging.check_stated(session, solution, own)
            if report.verdict != "accepted":
                return report
            return report._replace(notes=(EXAMPLES_ONLY,))

    report = judge_if_text(submission, judge_all, lambda: judging.count_cases(kata, options.seed))
    if report.comparison and _stays_in_a_mock(submission):
        report = report._replace(comparison=None)  # It would name the approaches.
    verdict, mode = VerdictResult.of(submission, report), options.mode if is_full else "examples"
    on_verdict(verdict)
    result = CheckResult(verdict, _steps(submission, verdict, is_full=is_full))
    if not submission.is_recorded:
        return result
    if submission.is_interviewed:
        from harness.app.studying import interview_notes

        if is_full:
            interview_notes.note_blind_spots(submission, report)
        else:
            interview_notes.note_inputs(submission, report, own)
    if report.verdict == "accepted" and is_full:
        result = result._replace(learner_notes=_learner_notes(submission))
    recorded = submission.context.write(
        lambda records: _record(records, submission, report, mode, result)
    )
    return recorded or result


def _stays_in_a_mock(submission: Submission) -> bool:
    """Whether a pass leaves the kata's topic hidden, as one by the old solution does."""
    name, read = submission.kata.name, submission.context.read
    if submission.policy.allows("topic", name):
        return False
    return bool(read(lambda records: grades.is_old_solution(records, name, submission.data)))


def _learner_notes(submission: Submission) -> str:
    try:
        return kata_files.read_notes(submission.context.workspace, submission.kata.name)
    except BadInput as error:
        submission.context.warn(str(error))
        return ""


def _record(
    records: Records, submission: Submission, report: Report, mode: CheckMode, result: CheckResult
) -> CheckResult:
    context, name = submission.context, submission.kata.name
    history.set_current(records, name, submission.loaded_at)
    if case := report.finding and report.finding.case:
        is_small = len(case.text) <= MAX_SMALL_INPUT
        records.set_state(f"failure {name}", case.text if is_small else UNTRACEABLE)
        if report.found_by_search:
            earlier, unshrunk = (
                records.state(f"found {name}").splitlines(),
                report.answered[-1].case,
            )
            kept = found.with_newest(earlier, case, unshrunk or case)
            records.set_state(f"found {name}", "\n".join(kept))
    elif report.verdict == "accepted":
        records.set_state(f"failure {name}", "")
    # A mock whose time is up ends before this check counts for anything.
    mock = mocks.settle(records, context.catalogue)
    is_too_late = mock and mock.ended and name in mock.waiting
    codes = " ".join(note.code for note in report.notes)
    mistake = next((note.mistake for note in report.notes), "")
    attempt = Attempt(name, records.now, report.verdict, codes, mistake=mistake, mode=mode)
    review, is_withdrawn = None, False
    if not submission.stub_written:
        is_withdrawn = _withdraws_the_pass(records, submission, report, attempt)
        attempt, review = grades.record_check(records, attempt, submission.data)
    if mock and not mock.ended:
        mock = mocks.settle(records, context.catalogue)
    if attempt.mode == "repeat":
        result = result._replace(remark=REPEATED, steps=[Step("reset", name)], learner_notes="")
    elif attempt.passed and is_too_late:
        result = result._replace(remark=TOO_LATE)
    elif attempt.passed and schedule.is_due(records, name):
        result = result._replace(remark=STILL_DUE)
    elif is_withdrawn:
        result = result._replace(remark=WITHDRAWN)
    elif report.verdict == "not_started" and records.last_work(name):
        result = result._replace(remark="Your earlier work on it is in `kata history`.")
    if mock:
        from harness.app.studying.mock_report import report_on

        result = result._replace(mock=report_on(context, records, mock))
    return result._replace(graded=review and Graded.of(review))


def _withdraws_the_pass(
    records: Records, submission: Submission, report: Report, attempt: Attempt
) -> bool:
    kata, cases = submission.kata, report.total - report.found_by_search
    if attempt.passed:
        passes.remember_cases(records, kata.name, cases)
    if attempt.verdict not in FAILURES or attempt.mode == "examples":
        return False
    return passes.withdraw_if_outdone(records, kata, cases, submission.data)


def _steps(submission: Submission, result: VerdictResult, *, is_full: bool) -> list[Step]:
    name, codes = result.kata, {note.code for note in result.notes}
    if result.verdict != "accepted":
        return steps_after_failure(submission, result, "run", "why")
    if not is_full:
        return [Step("run", name, ["INPUT", "--keep"]), Step("submit", name)]
    if "slow" in codes:
        return [Step("why", name), Step("compare", name), Step("hint", name)]
    if codes & grades.HARD_NOTES.keys():
        return [Step("hint", name), Step("compare", name)]
    return [Step("reveal", name), Step("next")] if submission.kata.is_shipped else [Step("next")]
