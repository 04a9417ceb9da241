"""`show`."""

import inspect

from harness.cli.desk import Desk
from harness.cli.terminal import heading, line, section, width
from harness.problem.definition import Kata
from harness.problem.statement import constraint_lines, example_lines
from harness.text import paragraphs, wrapped


def show(desk: Desk, kata: Kata) -> None:
    desk.remember(kata)
    in_mock = desk.hides(kata)
    labels = [] if in_mock else [kata.difficulty]
    # Seeing the pattern is part of the work, in a review too.
    listing = desk.catalogue.listing(kata.name)
    for standing in desk.standings([listing] if listing and not in_mock else []):
        if standing.status == "solved" and not standing.unfinished:
            labels.append(kata.pattern)
    heading(kata.title, kata.origin, *labels)
    line()
    for row in paragraphs(kata.statement, width()):
        line(row)
    for example in kata.examples:
        section("Example", example_lines(kata, example, width()))
    if kata.picture:
        title, _, *rows = inspect.cleandoc(kata.picture).split("\n")
        section(title, rows)
    section("Constraints", constraint_lines(kata, width()))
    if kata.target and not in_mock:
        section("Target", wrapped(" ".join(kata.target.split()), width(), "  "))
    started = desk.workspace.file(kata.name).exists()
    desk.suggest(f"kata {'check' if started else 'start'} {kata.name}")
