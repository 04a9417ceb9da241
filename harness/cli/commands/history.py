"""`history`."""

import sys

from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.screens.verdict import verdict_words
from harness.cli.terminal import Span, heading, line, say
from harness.errors import BadInput
from harness.practice import history
from harness.practice.history import Attempt
from harness.problem.definition import Kata
from harness.text import plural

RECENT_ATTEMPTS = 20


def show_attempt(desk: Desk, attempt: int) -> None:
    with desk.store.open() as records:
        source = history.source_of(records, attempt)
    if source is None:
        raise BadInput(f"There is no attempt {attempt}. `kata history --all` lists them.")
    if not sys.stdout.isatty():
        terminal.exact(source)
        return
    terminal.code(source.decode("utf-8-sig", errors="replace"))
    desk.suggest(f"kata history --show {attempt} > FILE", "kata history")


def _plain(attempt: Attempt) -> dict[str, object]:
    return {
        "id": attempt.id,
        "kata": attempt.kata,
        "time": history.local_time(attempt.time).isoformat(timespec="seconds"),
        "verdict": attempt.verdict,
    }


def list_attempts(desk: Desk, kata: Kata | None, *, as_json: bool) -> None:
    with desk.store.open() as records:
        attempts = history.attempts(records, kata.name if kata else None)
    if kata and attempts:
        desk.remember(kata)
    if as_json:
        terminal.as_json([_plain(each) for each in attempts])
        return
    heading("History", kata.title if kata else "all katas", plural(len(attempts), "attempt"))
    if not attempts:
        desk.suggest(
            *([f"kata check {kata.name}", "kata history --all"] if kata else ["kata next"])
        )
        return
    line()
    shown = attempts[-RECENT_ATTEMPTS:] if sys.stdout.isatty() else attempts
    if len(shown) < len(attempts):
        say(f"… {len(attempts) - len(shown):,} earlier. A pipe gets them all.", "faint")
    for each in shown:
        helped = [plural(each.hints, "hint")] if each.hints else []
        helped += ["revealed"] if each.reveals else []
        style = {"accepted": "good", None: "faint"}.get(each.verdict, "bad")
        line(
            f"{each.id:>6}  {history.local_time(each.time):%Y-%m-%d %H:%M}  ",
            Span(verdict_words(each.verdict or "draft").ljust(15), style),
            terminal.clipped(", ".join(helped if kata else [each.kata]), terminal.width() - 41),
        )
    desk.suggest(f"kata history --show {attempts[-1].id}")
