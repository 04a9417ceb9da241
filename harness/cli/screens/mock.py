"""A mock interview: its state, or its debrief."""

from harness.app.studying.mock_report import GOOD_SCORE, MockResult, RoundResult
from harness.app.words import graded, mock_ending, mock_score, round_facts
from harness.cli.next_steps import shown_path
from harness.cli.terminal import Span, headed, heading, line, remark, say
from harness.text import minutes_and_seconds

MARKS = {"waiting": Span("○", "faint"), "passed": Span("●", "good"), "failed": Span("✗", "bad")}


def show_mock(mock: MockResult) -> None:
    if mock.status == "running":
        _show_running(mock)
    else:
        used = f"{minutes_and_seconds(mock.seconds_used)} used"
        heading("Mock debrief", mock_ending(mock), used, mock_score(mock))
        for round_ in mock.rounds:
            _show_round(round_)
        if mock.advice:
            remark(f"Practise next: {mock.advice}", "strong")


def _show_running(mock: MockResult) -> None:
    title = "Strict mock interview" if mock.strict else "Mock interview"
    heading(title, f"{minutes_and_seconds(mock.seconds_left)} left")
    line()
    for round_ in mock.rounds:
        line("  ", MARKS[round_.status], f" {round_.title}")
        if round_.status == "waiting":
            line(Span(f"    {shown_path(round_.path)}", "faint"))
    remark(f"The clock runs on without this terminal. {mock.rules} {mock.remark}", "faint")


def _show_round(round_: RoundResult) -> None:
    mark, style = ("✓", "good") if round_.status == "passed" else ("✗", "bad")
    line()
    heading(
        f"{mark} {round_.title}", *filter(None, (round_.difficulty, round_.pattern)), style=style
    )
    say(round_facts(round_))
    if round_.graded:
        say(graded(round_.graded))
    if not round_.debrief:
        return
    areas, timeline, unasked = round_.debrief
    if timeline:
        line()
    for seconds, text in timeline:
        line(Span(f"  {minutes_and_seconds(seconds):>6}  ", "faint"), text)
    line()
    for name, score, reason in areas:
        style = "faint" if score is None else "good" if score >= GOOD_SCORE else "bad"
        label = f"  {name.capitalize():<12}{'-' if score is None else score:>3}  "
        headed(Span(label, style), reason)
    for text in unasked:
        remark(text, "note")
