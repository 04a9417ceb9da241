"""`start`, `reset`, `next`, `history`, and `kata` alone."""

import json
import sys
from datetime import date

from harness.cli import mock_screen, terminal
from harness.cli.dates import when_due
from harness.cli.desk import Desk
from harness.cli.listing import Filters, standings
from harness.cli.terminal import Span, heading, line, next_step, say
from harness.cli.verdict_screen import verdict_words
from harness.errors import BadInput
from harness.practice import history, progress, workspace
from harness.problem.definition import Kata
from harness.text import plural

RECENT_ATTEMPTS = 20


def _edit_then_check(desk: Desk, kata: Kata) -> None:
    next_step(f"edit {desk.shown_path(kata)}, then kata check")


def start(desk: Desk, kata: Kata) -> None:
    written, path = desk.workspace.start(kata), desk.shown_path(kata)
    is_stub = written or workspace.holds_stub(
        kata, workspace.read_bytes(desk.workspace.file(kata), None)
    )
    desk.remember(kata, "start" if is_stub else None)
    heading(kata.title, f"LeetCode {kata.number}")
    if written:
        say(f"Wrote the stub, with the statement, to {path}.")
    else:
        say(f"{path} is already there, and is unchanged.")
        if not is_stub:
            say("`kata reset` puts the stub back and keeps your work in the history.")
    _edit_then_check(desk, kata)


def _put_stub_back(desk: Desk, kata: Kata) -> None:
    kept = desk.reset(kata)
    say(f"A fresh stub is in {desk.shown_path(kata)}.")
    if kept:
        say(f"What was there is kept: kata history --show {kept}")


def reset(desk: Desk, kata: Kata) -> None:
    heading(kata.title, f"LeetCode {kata.number}")
    _put_stub_back(desk, kata)
    _edit_then_check(desk, kata)


def next_kata(desk: Desk, filters: Filters) -> None:
    if mock_screen.show_if_any(desk):
        return
    everything = filters.apply(standings(desk))
    choice = progress.choose(everything, date.today())
    if not choice:
        line(Span("✓ All solved, and nothing is due.", "passed"))
        if dates := [each.due for each in everything if each.due]:
            say(f"The next review is due {when_due(min(dates))}.")
        next_step("kata mock", "kata stats")
        return
    standing, kata = choice.standing, choice.standing.kata
    # A review is a test of seeing the pattern too.
    heading(kata.title, kata.difficulty, *[kata.pattern] * (choice.reason == "new"))
    if choice.reason == "review":
        assert standing.due
        say(f"Its review fell due {when_due(standing.due)}. Solve it again from memory.")
    elif choice.reason == "unfinished":
        say("Nothing is due, and you have not finished this one. `kata list` has others.")
    else:
        say("Nothing is due or unfinished, and this is the next new one.")
    if choice.reason == "review" and not standing.begun_anew:
        _put_stub_back(desk, kata)
    else:
        written = desk.workspace.start(kata)
        desk.remember(kata, "start" if written else None)
        say(f"{'Wrote the stub to' if written else 'Carry on in'} {desk.shown_path(kata)}.")
    _edit_then_check(desk, kata)


def show_attempt(desk: Desk, attempt: int) -> None:
    with desk.store.open() as records:
        source = history.source_of(records, attempt)
    if source is None:
        raise BadInput(f"There is no attempt {attempt}. `kata history --all` lists them.")
    if not sys.stdout.isatty():
        terminal.exact(source)
        return
    terminal.code(source.decode("utf-8-sig", errors="replace"))
    next_step(f"kata history --show {attempt} > FILE", "kata history")


def list_attempts(desk: Desk, kata: Kata | None, *, as_json: bool) -> None:
    with desk.store.open() as records:
        attempts = history.attempts(records, kata.name if kata else None)
    if kata and attempts:
        desk.remember(kata)
    if as_json:
        rows = [
            {
                "id": each.id,
                "kata": each.kata,
                "time": history.local_time(each.time).isoformat(timespec="seconds"),
                "verdict": each.verdict,
            }
            for each in attempts
        ]
        terminal.exact(json.dumps(rows).encode() + b"\n")
        return
    heading("History", kata.title if kata else "all katas", plural(len(attempts), "attempt"))
    if not attempts:
        next_step(*([f"kata check {kata.name}", "kata history --all"] if kata else ["kata next"]))
        return
    line()
    shown = attempts[-RECENT_ATTEMPTS:] if sys.stdout.isatty() else attempts
    if len(shown) < len(attempts):
        say(f"… {len(attempts) - len(shown):,} earlier. A pipe gets them all.", "faint")
    for each in shown:
        helped = [plural(each.hints, "hint")] * bool(each.hints) + ["revealed"] * bool(each.reveals)
        style = {"accepted": "good", None: "faint"}.get(each.verdict, "bad")
        line(
            f"{each.id:>6}  {history.local_time(each.time):%Y-%m-%d %H:%M}  ",
            Span(verdict_words(each.verdict or "draft").ljust(15), style),
            terminal.clipped(", ".join(helped if kata else [each.kata]), terminal.width() - 41),
        )
    next_step(f"kata history --show {attempts[-1].id}")


def home(desk: Desk) -> None:
    if mock_screen.show_if_any(desk):
        return
    everything = standings(desk)
    solved = sum(each.status == "solved" for each in everything)
    due = sum(each.is_due(date.today()) for each in everything)
    heading("kata", f"{solved} of {len(everything)} solved", f"{plural(due, 'review')} due")
    line()
    kata = desk.kata(None)
    current = next(each for each in everything if each.kata is kata)
    if all(each.status == "new" for each in everything):
        say(
            "Interview practice, offline. `kata next` writes a problem into katas/, you solve "
            "it in your editor, and `kata check` judges it. `kata --help` has the rest."
        )
    else:
        state = "unfinished" if current.unfinished else current.status
        say(f"Workspace: {desk.workspace.root}\nCurrent kata: {kata.title} ({state})")
    if current.unfinished and not due:
        _edit_then_check(desk, kata)
    else:
        next_step("kata next", "kata list")
