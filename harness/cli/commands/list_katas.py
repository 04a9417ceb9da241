"""`list`."""

from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.filters import Filters
from harness.cli.screens.standings import by_pattern, due_count, show_standing, solved_count
from harness.cli.terminal import heading, line, say
from harness.practice.progress import Standing


def _plain(standing: Standing, lists: dict[str, list[str]]) -> dict[str, object]:
    kata = standing.kata
    return {
        "kata": kata.name,
        "number": kata.number or None,
        "title": kata.title,
        "difficulty": kata.difficulty,
        "pattern": kata.pattern,
        "lists": [name for name, katas in lists.items() if kata.name in katas],
        "status": standing.status,
        "due": standing.due and standing.due.isoformat(),
    }


def list_katas(desk: Desk, filters: Filters, *, due: bool, as_json: bool) -> None:
    chosen = desk.standings(filters.select(desk.catalogue))
    if due:
        chosen = [each for each in chosen if each.is_due(desk.today())]
    if as_json:
        terminal.as_json([_plain(each, desk.catalogue.lists) for each in chosen])
        return
    mock = desk.mock()
    shown = [each for each in chosen if not (mock and mock.hides(each.kata.name))]
    with terminal.paged():
        heading("Katas", due_count(chosen) if due else solved_count(chosen))
        for pattern, group in by_pattern(shown).items():
            line()
            heading(pattern.capitalize(), *([] if due else [solved_count(group)]))
            for each in group:
                show_standing(each)
        if len(shown) < len(chosen):
            line()
            say("The katas of your mock interview are left out until it ends.", "faint", "")
        desk.suggest("kata next", "kata start NAME_OR_NUMBER")
