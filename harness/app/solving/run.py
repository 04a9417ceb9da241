"""`run`: judges inputs of the learner's own, and may keep them."""

from pathlib import Path
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.solving.verdict import VerdictResult, judge_if_text, steps_after_failure
from harness.app.studying.interview_notes import note_inputs
from harness.app.submission import Source, load, locate
from harness.catalogue.solutions import Solution
from harness.coach.explain import explain
from harness.errors import BadInput
from harness.judge import check as judging
from harness.judge.report import Report
from harness.practice import kata_files
from harness.problem import typed_input
from harness.problem.case import Case


class RunResult(NamedTuple):
    # The first failure, or else the last case, with the counts of the whole run.
    result: VerdictResult
    cases: list[VerdictResult]
    steps: list[Step]
    # Where the inputs were kept, and how many of them were new there.
    kept_in: Path | None = None
    kept: int = 0
    keep_error: str = ""

    def as_json(self) -> dict[str, Any]:
        return self.result.as_json()


def run(context: Context, source: Source, inputs: list[str], *, keep: bool = False) -> RunResult:
    """`inputs` is the text as it was pasted, or the words that a shell made of it."""
    # Read before the code is loaded, so that a bad input starts no kata.
    _, kata, _ = locate(context, source)
    return run_cases(context, source, typed_input.parse_cases(kata, inputs), keep=keep)


def run_cases(
    context: Context, source: Source, cases: list[Case], *, keep: bool = False
) -> RunResult:
    submission, reports = load(context, source), list[Report]()
    kata, policy, workspace = submission.kata, submission.policy, submission.context.workspace

    def judge_each(solution: Solution) -> Report:
        with submission.open_session() as session:
            for case in cases:
                report = judging.run(session, solution, case)
                if report.verdict != "not_judged" and policy.allows("free_feedback", kata.name):
                    report = explain(kata, report, session)
                reports.append(report)
                # A file that does not load fails every case alike.
                if not (report.finding and report.finding.case):
                    break
        not_compared = sum(report.not_compared for report in reports)
        total = len(cases) - not_compared
        return _overall(reports)._replace(total=total, not_compared=not_compared)

    overall = judge_if_text(submission, judge_each, cases.__len__)
    result = VerdictResult.of(submission, overall)
    note_inputs(submission, overall, cases)
    submission.remember()
    steps = [Step("check", kata.name)]
    if result.verdict not in ("accepted", "not_judged"):
        steps = steps_after_failure(submission, result)
    done = RunResult(result, [VerdictResult.of(submission, report) for report in reports], steps)
    if not keep:
        return done
    try:
        kept = kata_files.keep_cases(workspace, kata, cases)
    except BadInput as error:
        return done._replace(keep_error=str(error))
    return done._replace(kept_in=workspace.file(kata.name, ".cases"), kept=kept)


def _overall(reports: list[Report]) -> Report:
    """Returns the first failure, else the first that was not judged, else the last."""
    passed, unjudged = 0, None
    for report in reports:
        if report.verdict == "not_judged":
            unjudged = unjudged or report
        elif report.verdict != "accepted":
            return report._replace(passed=passed)
        passed += report.passed
    return (unjudged or reports[-1])._replace(passed=passed)
