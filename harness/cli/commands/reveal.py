"""`reveal`: a kata's editorial."""

import sys

from harness.catalogue import solutions
from harness.catalogue.explanations import read_explanation
from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.screens.approaches import show_approaches
from harness.cli.terminal import Span, heading, line, say, width
from harness.problem.definition import Kata
from harness.text import paragraphs, wrapped

WIDEST_RULE = 79


def reveal(desk: Desk, kata: Kata, approach: str | None) -> None:
    chosen = [solutions.named(kata, approach)] if approach else solutions.references(kata)
    if not chosen:
        heading(kata.title, "nothing to reveal")
        say("This is your own problem, and it has no reference solution yet.")
        desk.suggest(f"kata add {kata.name} --reference PATH")
        return
    desk.remember(kata, "reveal")
    if approach and not sys.stdout.isatty():
        terminal.exact(chosen[0].source.encode())
        return
    with terminal.paged():
        heading(kata.title, kata.difficulty, kata.pattern)
        if not kata.is_shipped:
            terminal.remark(
                "Your own problem has no explanation. This is the reference that you gave."
            )
            line()
            terminal.code(chosen[0].source)
            desk.suggest(f"kata compare {kata.name}", "kata next")
            return
        if not approach:
            _show_overview(kata, chosen)
        for place, reference in enumerate(chosen, 1):
            _show_approach(kata, reference, "" if approach else f"{place}. ")
        if not approach:
            _show_further(kata)
        traced = chosen[0].name if approach else kata.ordinary
        desk.suggest(f"kata trace {kata.name} --approach {traced}", "kata next")


def _show_overview(kata: Kata, references: list[Solution]) -> None:
    line()
    show_approaches(kata, references)
    line()
    say(f"The target is {' '.join(kata.target.split())}.", indent="")
    say("→ marks the answer that a good candidate would write.", "faint", "")


def _rule(title: str) -> None:
    line()
    line(Span(f"── {title} ".ljust(min(width(), WIDEST_RULE), "─"), "command"))


def _show_approach(kata: Kata, reference: Solution, number: str) -> None:
    parts = read_explanation(reference.docstring)
    _rule(number + (parts.title if parts else reference.name))
    line(Span(f"--approach {reference.name}", "faint"))
    line()
    for row in paragraphs(f"\n{parts.idea if parts else reference.docstring}", width()):
        line(row)
    if parts:
        line()
        for label, cost in (("Time   ", parts.time), ("Space  ", parts.space)):
            for row in wrapped(cost.bound + cost.reason, width(), label):
                line(row)
    if any(reference.name in request.ignored_by for request in kata.requests):
        line()
        say("It passes, but it goes against what the statement asks for.", "note", "")
    line()
    terminal.code(reference.whiteboard_code)


def _show_further(kata: Kata) -> None:
    _rule("What an interviewer may ask next")
    for question, answer in kata.follow_ups:
        line()
        say(" ".join(question.split()), "strong", "")
        for row in paragraphs(answer, width() - 2):
            line(f"  {row}")
    _rule("Related katas")
    line()
    for name, how in kata.related.items():
        for row in wrapped(f"{name}: {' '.join(how.split())}", width(), rest="  "):
            line(row)
    line()
    say(f"The lesson: kata learn {kata.pattern}", "faint", "")
