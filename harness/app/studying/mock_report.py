"""The state of a mock interview, or its debrief."""

from pathlib import Path
from typing import Literal, NamedTuple

from harness.app.context import Context
from harness.app.policy import scoring_rules
from harness.app.results import Graded, Step
from harness.practice import mocks, schedule
from harness.practice.mocks import Mock, Round
from harness.practice.store.records import Records

MockStatus = Literal["running", "all_passed", "all_submitted", "time_up", "stopped", "empty"]
# Rows are stored a tick apart, so a review may be dated this many seconds after its mock.
LEEWAY = 1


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
        )

    steps = [Step("next"), Step("stats")]
    if not mock.ended:
        actions = ("check", "submit") if mock.strict else ("check",)
        steps = [
            *(Step(action, mock.waiting[0]) for action in actions),
            Step("mock", "", ["--stop"]),
        ]
    return MockResult(
        _status(mock),
        mock.strict,
        (mock.ended or mock.now) - mock.started,
        mock.seconds_left,
        mock.score,
        list(map(round_result, mock.rounds)),
        scoring_rules(strict=mock.strict),
        steps,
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
