"""`kata` alone."""

import typer

from harness.app.studying import home as overview
from harness.app.studying.mock_report import MockResult
from harness.cli.next_steps import suggest
from harness.cli.screens.mock import show_mock
from harness.cli.screens.plan import show_day, show_outlook
from harness.cli.terminal import Span, heading, line, say
from harness.text import plural

MAX_NAMED = 6
WELCOME = (
    "Interview practice, offline. `kata open` has all of it in your browser. Or use your own "
    "editor: `kata next` writes a problem into katas/, and `kata check` judges it. `kata --help` "
    "has the rest. If you have solved problems elsewhere, import them first."
)


def home(context: typer.Context) -> None:
    result = overview.home(context.obj)
    if isinstance(result, MockResult):
        show_mock(result)
        return suggest(context.obj, result.steps)
    due, plan = result.due, result.plan
    heading(
        "kata", f"{result.solved} of {result.total} solved", f"{plural(len(due), 'review')} due"
    )
    line()
    say(WELCOME if result.is_first_visit else f"Workspace: {result.workspace}")
    if result.current:
        say(f"Current kata: {result.current.title} ({result.current.status})")
    if plan:
        show_outlook(plan)
    elif due:
        more = f", and {len(due) - MAX_NAMED} more" if len(due) > MAX_NAMED else ""
        say(f"Due today: {', '.join(due[:MAX_NAMED])}{more}")
    if plan and plan.days:
        line()
        if plan.days[0].minutes:
            show_day(plan.days[0], "Today")
        else:
            line(Span("✓ Nothing is left for today.", "passed"))
    suggest(context.obj, result.steps)
