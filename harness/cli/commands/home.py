"""`kata` alone."""

from datetime import date

from harness.cli.desk import Desk
from harness.cli.screens.mock import show_if_any
from harness.cli.screens.standings import due_count, solved_count
from harness.cli.terminal import heading, line, say


def home(desk: Desk) -> None:
    if show_if_any(desk):
        return
    everything = desk.standings(desk.catalogue.listings)
    heading("kata", solved_count(everything), due_count(everything))
    line()
    name = desk.current()
    current = next((each for each in everything if each.kata.name == name), None)
    if all(each.status == "new" for each in everything):
        say(
            "Interview practice, offline. `kata next` writes a problem into katas/, you solve "
            "it in your editor, and `kata check` judges it. `kata --help` has the rest."
        )
    else:
        say(f"Workspace: {desk.workspace.root}")
        if current:
            state = "unfinished" if current.unfinished else current.status
            say(f"Current kata: {current.kata.title} ({state})")
    if current and current.unfinished and not any(each.is_due(date.today()) for each in everything):
        desk.suggest_editing(current.kata.name)
    else:
        desk.suggest("kata next", "kata list")
