"""`history`."""

import sys
from typing import Annotated

import typer

from harness.app.context import Context
from harness.app.results import Step
from harness.app.studying.history import PastAttempt, list_attempts, source_of, text_of
from harness.app.words import attempt_facts
from harness.cli import terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, LastKata
from harness.cli.terminal import Span, heading, line, say
from harness.text import plural, verdict_words, wrapped

RECENT_ATTEMPTS, MIN_FACTS_WIDTH = 20, 30


def history(
    context: typer.Context,
    kata: LastKata = None,
    as_json: AsJson = False,
    attempt_id: Annotated[
        int | None, typer.Option("--show", metavar="ID", min=0, max=2**62, help="Print its source.")
    ] = None,
    every_kata: Annotated[bool, typer.Option("--all", help="Those of every kata.")] = False,
) -> None:
    """List your past attempts, or print one."""
    if attempt_id is not None:
        return _show_source(context.obj, attempt_id)
    result = list_attempts(context.obj, kata, every_kata=every_kata)
    if as_json:
        return terminal.as_json(result)
    attempts = result.attempts
    heading("History", result.title or "all katas", plural(len(attempts), "attempt"))
    if attempts:
        line()
    shown = attempts[-RECENT_ATTEMPTS:] if sys.stdout.isatty() else attempts
    if len(shown) < len(attempts):
        say(f"… {len(attempts) - len(shown):,} earlier. A pipe gets them all.", "faint")
    for attempt in shown:
        _show_row(attempt, with_name=every_kata)
    suggest(context.obj, result.steps)


def _show_source(context: Context, attempt_id: int) -> None:
    if not sys.stdout.isatty():
        return terminal.exact(source_of(context, attempt_id))
    terminal.code(text_of(context, attempt_id))
    to_a_file = Step("history", "", ["--show", str(attempt_id), ">", "FILE"])
    suggest(context, [to_a_file, Step("history")])


def _show_row(attempt: PastAttempt, *, with_name: bool) -> None:
    facts = [*([attempt.kata] if with_name else []), *attempt_facts(attempt)]
    when = f"{attempt.id:>6}  {attempt.time:%Y-%m-%d %H:%M}  "
    verdict = verdict_words(attempt.outcome).ljust(len("Runtime error  "))
    style = {"accepted": "good", None: "faint"}.get(attempt.verdict, "bad")
    room = max(MIN_FACTS_WIDTH, terminal.width() - len(when + verdict))
    first, *rest = wrapped(", ".join(facts), room) or [""]
    line(when, Span(verdict, style), first)
    for row in rest:
        line(" " * len(when + verdict), row)
    say(attempt.mistake, "note", " " * 8)
