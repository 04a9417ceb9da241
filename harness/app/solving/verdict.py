"""The result that `check`, `submit` and `run` share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.app.case_reports import CaseReport
from harness.app.results import THE_FILE, Step
from harness.app.submission import Submission
from harness.catalogue.solutions import Solution
from harness.errors import NotText
from harness.judge.check import unloadable
from harness.judge.comparison import SAME_WITHIN
from harness.judge.report import Note, Report, Verdict
from harness.problem.definition import Kata
from harness.problem.statement import case_label

# Below this, the difference between two times is mostly noise.
COMPARABLE_SECONDS = 2e-4


class Timing(NamedTuple):
    solution: str
    seconds: float
    # How a reference compares with yours, in words.
    remark: str


class VerdictResult(NamedTuple):
    kata: str
    title: str
    path: Path
    verdict: Verdict
    passed: int
    total: int
    # How many more inputs passed in the search.
    searched: int
    found_by_search: bool
    # How many more cases only ran without a crash.
    not_compared: int
    is_the_reference: bool
    case: CaseReport | None
    notes: Sequence[Note]
    # The case on which the solutions were timed, in words.
    timed_on: str
    timings: list[Timing]
    stub_written: bool
    # The path again, if it is not the learner's own file.
    other_file: Path | None

    @classmethod
    def of(cls, submission: Submission, report: Report) -> "VerdictResult":
        kata, finding, comparison = submission.kata, report.finding, report.comparison
        times = comparison.seconds if comparison else {}
        return cls(
            kata.name,
            kata.title,
            submission.path,
            report.verdict,
            report.passed,
            report.total,
            report.searched,
            report.found_by_search,
            report.not_compared,
            report.verdict == "accepted" and _is_the_reference(kata, report.solution.source),
            finding and CaseReport.of(kata, report.solution.source, finding),
            report.notes,
            case_label(kata, comparison.case) if comparison else "",
            [
                Timing(name, seconds, "" if name == "yours" else _remark(times["yours"], seconds))
                for name, seconds in times.items()
            ],
            submission.stub_written,
            submission.other_file,
        )

    @property
    def position(self) -> str:
        """Says which case failed. One with no known answer is not among those that are counted."""
        if self.passed == self.total:
            return "on an input with no known answer"
        return f"at case {self.passed + 1} of {self.total}"

    @property
    def has_run(self) -> bool:
        return self.verdict not in ("load_error", "not_started")

    def as_json(self) -> dict[str, Any]:
        return {
            "kata": self.kata,
            "verdict": self.verdict,
            "passed": self.passed,
            "total": self.total,
            "not_compared": self.not_compared,
            "searched": self.searched,
            "case": self.case and self.case.as_json(),
            "notes": [{"code": note.code, "text": note.text} for note in self.notes],
            "comparison": [{"solution": name, "seconds": time} for name, time, _ in self.timings],
        }


def _is_the_reference(kata: Kata, source: str) -> bool:
    return bool(kata.reference) and source.strip() in kata.reference


def _remark(yours: float, theirs: float) -> str:
    ratio = max(yours, 1e-9) / max(theirs, 1e-9)
    factor = max(ratio, 1 / ratio)
    if max(yours, theirs) < COMPARABLE_SECONDS:
        return "too quick to tell apart"
    if factor < SAME_WITHIN:
        return "about the same"
    times = f"{factor:.1f}" if factor < 10 else f"{factor:,.0f}"
    return f"{times}× as {'fast' if ratio > 1 else 'slow'}"


def judge_if_text(
    submission: Submission, judge: Callable[[Solution], Report], total: Callable[[], int]
) -> Report:
    """A file that is no text gets the verdict `load_error`."""
    try:
        solution = submission.solution
    except NotText as error:
        return unloadable(submission.kata, str(error), total())
    return judge(solution)


def steps_after_failure(submission: Submission, result: VerdictResult, *actions: str) -> list[Step]:
    """Offers a trace, and `run` and `why` if they are among `actions`, where each can help."""
    name, case = result.kata, result.case
    if result.verdict == "not_started":
        return [submission.first_step]
    if result.verdict == "not_judged":
        return _steps_to_be_judged(submission, result)
    steps = []
    is_repeatable = case and case.input and all(note.code != "state_leak" for note in result.notes)
    if "run" in actions and is_repeatable:
        steps.append(Step("run", name, on_failure=True))
    if case and is_repeatable and case.is_small and result.verdict != "memory_limit":
        steps.append(Step("trace", name, on_failure=True))
    if "why" in actions and case and case.input and submission.policy.allows("why", name):
        steps.append(Step("why", name))
    has_hint = is_repeatable and submission.kata.hints
    where = f"line {case.line}" if case and case.line else "that"
    return [
        *steps,
        Step("hint", name) if has_hint else Step("check", name, after=f"fix {where}"),
        *_offers(submission.kata, result.notes),
    ]


def _offers(kata: Kata, notes: Sequence[Note]) -> list[Step]:
    """Returns the ways to change a pasted problem, where it and not the code may be at fault."""
    if reading := next((note.reading for note in notes if note.reading), ""):
        answers = ["--answers", reading.replace(" ", "-")]
        return [Step("add", kata.name, answers, after="if the order is free")]
    if any(note.code == "reference_disagrees" for note in notes) and not kata.checks_answers_alone:
        return [Step("add", kata.name, ["--reference", THE_FILE], after="if yours is right")]
    return []


def _steps_to_be_judged(submission: Submission, result: VerdictResult) -> list[Step]:
    name, workspace = result.kata, submission.context.workspace
    is_about_the_file = any(note.code != "constant" for note in result.notes)
    path = workspace.file(name, ".reference.py") if is_about_the_file else submission.path
    return [Step("check", name, after="edit", path=path)]
