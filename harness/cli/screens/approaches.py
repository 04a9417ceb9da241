"""A kata's approaches at a glance."""

from harness.app.helping.reveal import Approach
from harness.cli import terminal


def show_approaches(approaches: list[Approach]) -> None:
    from rich.table import Table

    table = Table("", "Approach", "Time", "Space", box=None, pad_edge=False)
    for number, approach in enumerate(approaches, 1):
        if approach.time and approach.space:
            mark = f"{'→' if approach.is_ordinary else ' '} {number}"
            table.add_row(mark, approach.title, approach.time.bound, approach.space.bound)
    terminal.line()
    terminal.console().print(table)
