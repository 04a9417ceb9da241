"""`mock`."""

from typing import Annotated

import typer

from harness.app.context import Context
from harness.app.studying.listing import Filters
from harness.app.studying.mock import start_mock, stop_mock
from harness.cli import prompts, terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, Difficulty, ListName, PatternName, kata_names, positive
from harness.cli.screens.mock import show_mock


def mock(
    context: typer.Context,
    katas: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[KATA]...", help="Left out, they are drawn.", autocompletion=kata_names
        ),
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many katas.")] = 1,
    minutes: Annotated[
        float, typer.Option(metavar="M", callback=positive, help="Time for them all.")
    ] = 45,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    strict: Annotated[
        bool,
        typer.Option("--strict", help="An interview: questions, examples only, one submission."),
    ] = False,
    ask: Annotated[
        str | None, typer.Option(metavar="QUESTION", help="Ask a strict mock about the input.")
    ] = None,
    stop: Annotated[bool, typer.Option("--stop", help="End it now, with a debrief.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start a timed interview, or show the one that is running."""
    if ask is not None:
        return _ask(context.obj, katas or [], ask, as_json=as_json)
    if stop:
        result = stop_mock(context.obj)
    else:
        filters = Filters(list_name, pattern, difficulty)
        result = start_mock(context.obj, filters, count, minutes, strict=strict, katas=katas or ())
    if as_json:
        return terminal.as_json(result)
    if result.strict and result.status == "running" and prompts.can_converse():
        from harness.cli.interview import open_next_round

        result = open_next_round(context.obj, result, katas or [])
    show_mock(result)
    suggest(context.obj, result.steps)


def _ask(context: Context, katas: list[str], question: str, *, as_json: bool) -> None:
    from harness.app.studying.interview import ask

    answer = ask(context, next(iter(katas), None), question)
    if as_json:
        return terminal.as_json({"answer": answer})
    terminal.say(answer, indent="")
