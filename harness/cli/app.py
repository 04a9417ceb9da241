"""The command line. Only the command that is asked for is imported, so none pays for the others."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from harness import __version__
from harness.app.context import Catalogue, Context
from harness.cli import streams, terminal
from harness.errors import BadInput, BrokenKata

# By panel of the help: each command, with its module in `commands/` and its function there.
COMMANDS = {
    "Solve": {
        "open": "open_workspace.open_workspace",
        "start": "start.start",
        "show": "show.show",
        "check": "check.check",
        "run": "run.run",
        "add": "add.add",
        "reset": "start.reset",
    },
    "Get unstuck": {
        "why": "why.why",
        "learn": "learn.learn",
        "hint": "hint.hint",
        "trace": "trace.trace",
        "compare": "compare.compare",
        "reveal": "reveal.reveal",
    },
    "Prepare for a date": {
        "plan": "plan.plan",
        "next": "next_kata.next_kata",
        "list": "list_katas.list_katas",
        "drill": "drill.drill",
        "mock": "mock.mock",
        "submit": "check.submit",
    },
    "Your record": {
        "stats": "stats.stats",
        "note": "note.note",
        "history": "history.history",
        "export": "exchange.export",
        "import": "exchange.import_work",
    },
    "For authors": {"verify": "verify.verify"},
}
# Their words may start with a dash. typer would read "- the heap" as short options, one of them -h.
FREE_TEXT = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
TAKES_FREE_TEXT = ("run", "trace", "note")
MAX_FAULT_LENGTH = 1000


def main(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Coding-interview practice, offline. Run it alone to see where you are."""
    if version:
        terminal.line(f"kata {__version__}")
        raise typer.Exit
    if not context.invoked_subcommand:
        _command("home.home")(context)


def _command(path: str) -> Callable[..., None]:
    module, function = path.split(".")
    command: Callable[..., None] = getattr(
        import_module(f"harness.cli.commands.{module}"), function
    )
    return command


def _build(asked: str | None) -> typer.Typer:
    settings = {"help_option_names": ["-h", "--help"]}
    is_known = any(asked in commands for commands in COMMANDS.values())
    app = typer.Typer(
        pretty_exceptions_enable=False, context_settings=settings, add_completion=not is_known
    )
    app.callback(invoke_without_command=True)(main)
    # The help, a slip and the shell's completion, which passes no words, need them all.
    needs_all = not is_known if asked else "_KATA_COMPLETE" in os.environ
    for panel, commands in COMMANDS.items():
        for name, path in commands.items():
            if name == asked or needs_all:
                own_settings = FREE_TEXT if name in TAKES_FREE_TEXT else None
                app.command(name, rich_help_panel=panel, context_settings=own_settings)(
                    _command(path)
                )
    return app


def _fail(code: int, text: str) -> SystemExit:
    terminal.say(f"✗ {text}", "bad", indent="", err=True)
    return SystemExit(code)


def run(catalogue: Catalogue | None = None) -> None:
    streams.prepare()
    words = sys.argv[1:]
    # Any later than straight after the command or its kata, -h is text.
    if words[:1] and words[0] in TAKES_FREE_TEXT and (words[1:2] == ["-h"] or words[2:] == ["-h"]):
        words = [words[0], "--help"]
    try:
        context = Context(Path.cwd(), catalogue, terminal.warn_once())
        # On Windows, typer would take an input such as [1,2] for a file pattern.
        _build(next(iter(words), None))(words, "kata", windows_expand_args=False, obj=context)
    except SystemExit:
        if lost := streams.write_error():
            problem = f"Cannot write the output: {lost.strerror}. Nothing else is lost."
            raise _fail(2, problem) from None
        raise
    except BadInput as error:
        raise _fail(2, str(error)) from None
    except BrokenKata as error:
        raise _fail(3, f"{error}\nThis is no fault of your code. Other katas still work.") from None
    except Exception as error:
        fault = f"A fault in kata, not in your code: {error!r}"[:MAX_FAULT_LENGTH]
        raise _fail(3, f"{fault}\nYour files are as they were. Please report this.") from None
