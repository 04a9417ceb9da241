"""`reveal`."""

import sys

import typer

from harness.app.helping import reveal as revealing
from harness.app.helping.reveal import RevealResult
from harness.app.words import BREAKS_A_REQUEST, TOO_SLOW
from harness.cli import options, terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, LastKata
from harness.cli.screens.approaches import show_approaches
from harness.cli.terminal import Span, heading, labelled, line, remark, say, width
from harness.text import paragraphs, wrapped

MAX_RULE_WIDTH = 79


def reveal(
    context: typer.Context,
    kata: LastKata = None,
    approach: options.Approach = None,
    as_json: AsJson = False,
) -> None:
    """Explain each approach, from the brute force to the best."""
    result = revealing.reveal(context.obj, kata, approach)
    if as_json:
        return terminal.as_json(result)
    if approach and not sys.stdout.isatty():
        return terminal.exact(result.approaches[0].source.encode())
    with terminal.paged():
        heading(result.title, result.difficulty, result.pattern)
        if not result.approaches:
            remark("This is your own problem, and it has no reference solution yet.")
        elif result.is_own:
            remark("Your own problem has no explanation. This is the reference that you gave.")
            line()
            terminal.code(result.approaches[0].source)
        elif approach:
            _show_approach(result.approaches[0], "")
        else:
            _show_editorial(result)
        suggest(context.obj, result.steps)


def _rule(title: str) -> None:
    line()
    line(Span(f"── {title} ".ljust(min(width(), MAX_RULE_WIDTH), "─"), "command"))


def _show_editorial(result: RevealResult) -> None:
    show_approaches(result.approaches)
    line()
    say(f"The target is {result.target}.", indent="")
    say("→ marks the answer that a good candidate would write.", "faint", "")
    for number, approach in enumerate(result.approaches, 1):
        _show_approach(approach, f"{number}. ")
    _rule("What an interviewer may ask next")
    for question, answer in result.follow_ups:
        line()
        say(question, "strong", "")
        for row in paragraphs(f"\n{answer}", width() - 2):
            line(f"  {row}")
    _rule("Related katas")
    line()
    for name, how in result.related.items():
        for row in wrapped(f"{name}: {how}", width(), rest="  "):
            line(row)
    line()
    say(f"The lesson: kata learn {result.pattern}", "faint", "")


def _show_approach(approach: revealing.Approach, number: str) -> None:
    _rule(number + approach.title)
    line(Span(f"--approach {approach.name}", "faint"))
    line()
    for row in paragraphs(f"\n{approach.idea}", width()):
        line(row)
    if approach.time and approach.space:
        line()
        labelled("Time   ", "".join(approach.time))
        labelled("Space  ", "".join(approach.space))
    if approach.is_too_slow:
        line()
        say(TOO_SLOW, "note", "")
    if approach.breaks_a_request:
        line()
        say(BREAKS_A_REQUEST, "note", "")
    line()
    terminal.code(approach.code)
