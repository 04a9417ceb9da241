"""A mock interview: its clock, its state and its debrief."""

from harness.cli.desk import Desk
from harness.cli.screens.dates import graded, minutes_and_seconds
from harness.cli.terminal import Span, heading, line, next_step, say
from harness.practice import mocks, schedule
from harness.practice.mocks import Mock, Round
from harness.text import plural


def clock(mock: Mock) -> str:
    return f"Mock interview: {minutes_and_seconds(mock.deadline - mock.now)} left."


def show_if_any(desk: Desk, *, stop: bool = False) -> bool:
    """Show the mock that is running, or the debrief of one that has run out."""
    mock = desk.mock() and desk.write(
        lambda records: mocks.settle(records, desk.catalogue, stop=stop)
    )
    if mock:
        show(desk, mock)
    return bool(mock)


def show(desk: Desk, mock: Mock) -> None:
    if mock.ended:
        _show_debrief(desk, mock, mock.ended)
    else:
        show_running(desk, mock, "Another mock can start when this one has ended.")


def show_running(desk: Desk, mock: Mock, remark: str = "") -> None:
    heading(
        "Strict mock interview" if mock.strict else "Mock interview",
        f"{minutes_and_seconds(mock.deadline - mock.now)} left",
    )
    line()
    for each in mock.rounds:
        listing, waiting = desk.catalogue.listing(each.kata), each.kata in mock.waiting
        done = Span("✗", "bad") if each.seconds is None else Span("●", "good")
        line(
            "  ",
            Span("○", "faint") if waiting else done,
            f" {listing.title if listing else each.kata}",
        )
        if waiting:
            line(Span(f"    {desk.shown_path(each.kata)}", "faint"))
    line()
    rules = (
        f"Each failed version costs {mocks.FAILURE_COST} of a kata's 100 points, a named mistake "
        f"{mocks.COACHING_COST}, a hint or `why` {mocks.HINT_COST},"
    )
    if mock.strict:
        rules = (
            "`check` runs only the examples and your own cases, and `submit` is your one full "
            f"check. A hint costs {mocks.HINT_COST} of a kata's 100 points,"
        )
    say(
        f"The clock runs on without this terminal. {rules} and a reveal all of them. {remark}",
        "faint",
    )
    submit = [f"kata submit {mock.waiting[0]}"] if mock.strict else []
    desk.suggest(f"kata check {mock.waiting[0]}", *submit, "kata mock --stop")


def _show_debrief(desk: Desk, mock: Mock, ended: float) -> None:
    if not mock.rounds:
        ending = "its katas were removed"
    elif not mock.waiting:
        ending = (
            "all submitted" if any(each.seconds is None for each in mock.rounds) else "all passed"
        )
    else:
        ending = "time is up" if ended >= mock.deadline else "stopped"
    heading(
        "Mock debrief",
        ending,
        f"{minutes_and_seconds(ended - mock.started)} used",
        f"{mock.score} of 100",
    )
    for each in mock.rounds:
        _show_round(desk, each, mock.started)
    next_step("kata next", "kata stats")


def _show_round(desk: Desk, each: Round, started: float) -> None:
    kata = desk.catalogue.listing(each.kata)
    passed = each.seconds is not None
    line()
    heading(
        f"{'✓' if passed else '✗'} {kata.title if kata else each.kata}",
        *((kata.difficulty, kata.pattern) if kata else ()),
        style="good" if passed else "bad",
    )
    facts = [
        f"Passed at {minutes_and_seconds(each.seconds or 0)}" if passed else "Not passed",
        plural(each.checks, "attempt"),
        *([plural(each.failures, "failed version")] if each.failures else []),
        *([plural(each.coached, "named mistake")] if each.coached else []),
        plural(each.hints, "hint"),
        *(["revealed"] if each.reveals else []),
        plural(each.score, "point"),
    ]
    say(", ".join(facts) + ".")
    review = desk.read(lambda records: schedule.last_review(records, each.kata))
    if review and review.time >= started:
        say(graded(review))
