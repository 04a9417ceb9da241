"""`mock`: its clock, its state and its debrief."""

import random

from harness.catalogue import catalogue
from harness.cli.dates import graded, minutes_and_seconds
from harness.cli.desk import Desk
from harness.cli.terminal import Span, heading, line, next_step, say
from harness.errors import BadInput
from harness.practice import mocks, schedule
from harness.practice.mocks import Mock, Round
from harness.practice.progress import Standing
from harness.text import plural


def clock(mock: Mock) -> str:
    return f"Mock interview: {minutes_and_seconds(mock.deadline - mock.now)} left."


def show_if_any(desk: Desk, *, stop: bool = False) -> bool:
    """Show the mock that is running, or the debrief of one that has run out."""
    mock = desk.read(mocks.current) and desk.write(lambda records: mocks.settle(records, stop=stop))
    if mock:
        show(desk, mock)
    return bool(mock)


def begin(desk: Desk, pool: list[Standing], count: int, minutes: float) -> None:
    if count > len(pool):
        raise BadInput(
            f"Only {len(pool)} katas fit these filters. Lower --count, or leave one out."
        )
    katas = mocks.draw(pool, count, desk.store.clock(), random.Random())
    kept = [desk.reset(kata) for kata in katas]
    with desk.store.open(write=True) as records:
        if not mocks.current(records):
            mocks.begin(records, katas, minutes)
        mock = mocks.current(records)
    assert mock
    remark = "Your earlier work on these is kept in `kata history`." * any(kept)
    _show_running(desk, mock, remark)


def show(desk: Desk, mock: Mock) -> None:
    if mock.ended:
        _show_debrief(desk, mock, mock.ended)
    else:
        _show_running(desk, mock, "Another mock can start when this one has ended.")


def _show_running(desk: Desk, mock: Mock, remark: str = "") -> None:
    heading("Mock interview", f"{minutes_and_seconds(mock.deadline - mock.now)} left")
    line()
    for each in mock.rounds:
        kata, waiting = catalogue.load(each.kata), each.seconds is None
        line("  ", Span("○", "faint") if waiting else Span("●", "good"), f" {kata.title}")
        if waiting:
            line(Span(f"    {desk.shown_path(kata)}", "faint"))
    line()
    say(
        f"The clock runs on without this terminal. A hint costs {mocks.HINT_COST} of a kata's "
        f"100 points, and a reveal all of them. {remark}",
        "faint",
    )
    next_step(f"kata check {mock.waiting[0]}", "kata mock --stop")


def _show_debrief(desk: Desk, mock: Mock, ended: float) -> None:
    ending = (
        "all passed" if not mock.waiting else "time is up" if ended >= mock.deadline else "stopped"
    )
    score = sum(each.score for each in mock.rounds) // len(mock.rounds)
    heading(
        "Mock debrief",
        ending,
        f"{minutes_and_seconds(ended - mock.started)} used",
        f"{score} of 100",
    )
    for each in mock.rounds:
        _show_round(desk, each, mock.started)
    next_step("kata next", "kata stats")


def _show_round(desk: Desk, each: Round, started: float) -> None:
    kata = catalogue.load(each.kata)
    passed = each.seconds is not None
    line()
    heading(
        f"{'✓' if passed else '✗'} {kata.title}",
        kata.difficulty,
        kata.pattern,
        style="good" if passed else "bad",
    )
    facts = [
        f"Passed at {minutes_and_seconds(each.seconds or 0)}" if passed else "Not passed",
        plural(each.checks, "attempt"),
        plural(each.hints, "hint"),
        *["revealed"] * bool(each.reveals),
        plural(each.score, "point"),
    ]
    say(", ".join(facts) + ".")
    review = desk.read(lambda records: schedule.last_review(records, each.kata))
    if review and review.time >= started:
        say(graded(review))
