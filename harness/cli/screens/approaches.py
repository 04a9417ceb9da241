"""A kata's approaches at a glance."""

from harness.catalogue.explanations import read_explanation
from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.problem.definition import Kata


def show_approaches(kata: Kata, references: list[Solution]) -> None:
    from rich.table import Table

    table = Table("", "Approach", "Time", "Space", box=None, pad_edge=False)
    for place, reference in enumerate(references, 1):
        if parts := read_explanation(reference.docstring):
            number = f"{'→' if reference.name == kata.ordinary else ' '} {place}"
            table.add_row(number, parts.title, parts.time.bound, parts.space.bound)
    terminal.console().print(table)
