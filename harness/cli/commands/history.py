"""`history`."""

import sys

from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.screens.dates import minutes_and_seconds
from harness.cli.screens.verdict import verdict_words
from harness.cli.terminal import Span, heading, line, say
from harness.errors import BadInput
from harness.practice import history
from harness.practice.store.rows import Attempt, Review
from harness.problem.definition import Kata
from harness.text import plural, wrapped

RECENT_ATTEMPTS, NARROWEST_FACTS = 20, 30


def show_attempt(desk: Desk, attempt: int) -> None:
    with desk.store.open() as records:
        source = records.source(attempt)
    if source is None:
        raise BadInput(f"There is no attempt {attempt}. `kata history --all` lists them.")
    if not sys.stdout.isatty():
        terminal.exact(source)
        return
    terminal.code(source.decode("utf-8-sig", errors="replace"))
    desk.suggest(f"kata history --show {attempt} > FILE", "kata history")


def _plain(attempt: Attempt, review: Review | None) -> dict[str, object]:
    return {
        "id": attempt.id,
        "kata": attempt.kata,
        "time": history.local_time(attempt.time).isoformat(timespec="seconds"),
        "verdict": attempt.verdict,
        "notes": attempt.notes.split(),
        "grade": review and review.grade,
        "seconds": review and round(review.seconds or 0, 1),
    }


def list_attempts(desk: Desk, kata: Kata | None, *, as_json: bool) -> None:
    with desk.store.open() as records:
        attempts = history.with_reviews(records, kata.name if kata else None)
    if kata and attempts:
        desk.remember(kata)
    if as_json:
        terminal.as_json([_plain(*each) for each in attempts])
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
    for each, review in shown:
        _show_row(each, review, with_name=not kata)
    desk.suggest(f"kata history --show {attempts[-1][0].id}")


def _show_row(attempt: Attempt, review: Review | None, *, with_name: bool) -> None:
    facts = [attempt.kata] if with_name else []
    if review:
        facts.append(f"{review.grade} in {minutes_and_seconds(review.seconds or 0)}")
    if attempt.verdict == "accepted":
        facts += [code.replace("_", " ") for code in attempt.notes.split()]
    if attempt.hints:
        facts.append(plural(attempt.hints, "hint"))
    if attempt.reveals:
        facts.append("revealed")
    when = f"{attempt.id:>6}  {history.local_time(attempt.time):%Y-%m-%d %H:%M}  "
    verdict = verdict_words(attempt.verdict or "draft").ljust(len("Runtime error  "))
    first, *rest = wrapped(
        ", ".join(facts), max(NARROWEST_FACTS, terminal.width() - len(when + verdict))
    ) or [""]
    line(
        when, Span(verdict, {"accepted": "good", None: "faint"}.get(attempt.verdict, "bad")), first
    )
    for row in rest:
        line(" " * len(when + verdict), row)
    say(attempt.mistake, "note", " " * 8)
