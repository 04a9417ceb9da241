"""The state of a mock interview, or its debrief."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from harness.app.context import Context
from harness.app.policy import scoring_rules
from harness.app.results import Graded, Step
from harness.practice import mocks, schedule
from harness.practice.mocks import Mock, Round
from harness.practice.store.records import Records
from harness.practice.store.rows import DrillKind

if TYPE_CHECKING:
    from harness.practice.interview.debrief import Debrief

MockStatus = Literal["running", "all_passed", "all_submitted", "time_up", "stopped", "empty"]
# Rows are stored a tick apart, so a review may be dated this many seconds after its mock.
LEEWAY = 1
# An area that scores this much needs no practice.
GOOD_SCORE = 80
# By area, in the order in which ties are decided: the advice, and the drill that trains it.
_PRACTICE: dict[str, tuple[str, DrillKind | None]] = {
    "approach": ("Seeing the technique before you code.", "pattern"),
    "correctness": ("Finding a bug by reading, with no judge to help.", "debug"),
    "clarifying": ("Asking about the input before you code.", None),
    "testing": ("Testing your code yourself before you submit it.", "test"),
    "cost": ("Saying what time a solution takes.", "pattern"),
}


class RoundResult(NamedTuple):
    kata: str
    title: str
    path: Path
    status: Literal["waiting", "passed", "failed"]
    # Both are None until the mock has ended.
    difficulty: str | None
    pattern: str | None
    # From the start of the mock to the pass.
    seconds: float | None
    checks: int
    failures: int
    mistakes: int
    hints: int
    whys: int
    reveals: int
    score: int
    graded: Graded | None
    # Of a strict mock that has ended.
    debrief: "Debrief | None" = None


class MockResult(NamedTuple):
    status: MockStatus
    strict: bool
    seconds_used: float
    seconds_left: float
    score: int
    rounds: list[RoundResult]
    rules: str
    steps: list[Step]
    remark: str = ""
    # After a strict mock, the area that needs it most.
    practise: str | None = None

    @property
    def advice(self) -> str:
        return _PRACTICE[self.practise][0] if self.practise else ""


def running_or_ended(context: Context, *, stop: bool = False) -> MockResult | None:
    """Returns the mock that is running, or the debrief of one that ends now."""

    def settle(records: Records) -> MockResult | None:
        mock = mocks.settle(records, context.catalogue, stop=stop)
        return mock and report_on(context, records, mock)

    return context.write(settle) if context.read(Records.open_mock) else None


def last_debrief(context: Context) -> MockResult | None:
    def report(records: Records) -> MockResult | None:
        return next((report_on(context, records, mock) for mock in mocks.past(records, 1)), None)

    return context.read(report)


def advised_drill(context: Context) -> DrillKind | None:
    """Returns the kind that the last mock called for, if it was a strict one."""
    mock = last_debrief(context)
    return _PRACTICE[mock.practise][1] if mock and mock.practise else None


def end_if_over(context: Context) -> MockResult | None:
    mock = context.read(lambda records: mocks.current(records, context.catalogue))
    return running_or_ended(context) if mock and mock.is_over else None


def report_on(context: Context, records: Records, mock: Mock) -> MockResult:
    def round_result(round_: Round) -> RoundResult:
        name, listing = round_.kata, context.catalogue.listing(round_.kata)
        shown, review = listing if mock.ended else None, schedule.last_review(records, name)
        is_its_review = review and mock.started <= review.time <= (mock.ended or mock.now) + LEEWAY
        is_waiting = not mock.ended and name in mock.waiting
        return RoundResult(
            name,
            listing.title if listing else name,
            context.workspace.file(name),
            "waiting" if is_waiting else "failed" if round_.seconds is None else "passed",
            shown and shown.difficulty,
            shown and shown.pattern,
            round_.seconds,
            round_.checks,
            round_.failures,
            round_.mistakes,
            round_.help["hint"],
            round_.help["why"],
            round_.help["reveal"],
            round_.score,
            Graded.of(review) if review and is_its_review else None,
            _debrief(context, records, mock, round_) if mock.strict and mock.ended else None,
        )

    rounds = list(map(round_result, mock.rounds))
    weakest = _weakest_area([round_.debrief for round_ in rounds if round_.debrief])
    steps = [Step("next"), Step("stats")]
    if weakest:
        drill = _PRACTICE[weakest][1]
        steps = [Step("drill", "", [drill]) if drill else Step("mock", "", ["--strict"]), steps[0]]
    if not mock.ended:
        name = mock.waiting[0]
        steps = [Step("check", name), Step("mock", "", ["--stop"])]
        if mock.strict:
            steps[1:1] = Step("submit", name), Step("mock", name, ["--ask", "QUESTION"])
    return MockResult(
        _status(mock),
        mock.strict,
        (mock.ended or mock.now) - mock.started,
        mock.seconds_left,
        mock.score,
        rounds,
        scoring_rules(strict=mock.strict),
        steps,
        practise=weakest,
    )


def _debrief(context: Context, records: Records, mock: Mock, round_: Round) -> "Debrief | None":
    from harness.practice.interview.debrief import debrief

    kata = context.usable(round_.kata) if context.catalogue.exists(round_.kata) else None
    return debrief(records, mock, round_, kata) if kata else None


def _weakest_area(debriefs: "list[Debrief]") -> str | None:
    """A question that would have prevented a failure comes before all else."""
    if any(debrief.unasked for debrief in debriefs):
        return "clarifying"
    areas = [area for debrief in debriefs for area in debrief.areas]
    means = {
        name: sum(scores) / len(scores)
        for name in _PRACTICE
        if (
            scores := [area.score for area in areas if area.name == name and area.score is not None]
        )
    }
    return min(
        (name for name in means if means[name] < GOOD_SCORE), key=means.__getitem__, default=None
    )


def _status(mock: Mock) -> MockStatus:
    if mock.ended is None:
        return "running"
    if not mock.rounds:
        return "empty"
    if mock.waiting:
        return "time_up" if mock.ended >= mock.deadline else "stopped"
    has_failure = any(round_.seconds is None for round_ in mock.rounds)
    return "all_submitted" if has_failure else "all_passed"
