"""The commands. Each imports its own work, so that none pays for the others at start-up."""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from harness import __version__
from harness.catalogue import catalogue
from harness.cli import terminal
from harness.cli.desk import Desk, Target
from harness.errors import BadInput
from harness.practice.store import StoreError

SOLVE, LEARN, PRACTISE, AUTHOR = "Solve", "Get unstuck", "Practise over weeks", "For authors"
# Lets a negative number through as a value.
TAKES_INPUT = {"ignore_unknown_options": True}

app = typer.Typer(
    pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)


def _kata_names(incomplete: str) -> list[str]:
    return [name for name in catalogue.names() if name.startswith(incomplete)]


def _positive(value: float | None) -> float | None:
    if value is not None and not (math.isfinite(value) and 0 < value <= 10_000):
        raise typer.BadParameter("it must be above 0, and at most 10000.")
    return value


def _no_unknown_options(words: list[str] | None) -> list[str] | None:
    for word in words or ():
        if word.startswith("--") and word[2:3].isalpha():
            raise typer.BadParameter(f"there is no option {word}.")
    return words


_KATA_HELP = "A name, a LeetCode number, or the path of its file."
_INPUT_HELP = "As LeetCode shows it: 8, or 'nums = [2,7], target = 9', or @PATH to read a file."
KataName = Annotated[
    str, typer.Argument(metavar="KATA", help=_KATA_HELP, autocompletion=_kata_names)
]
LastKata = Annotated[
    str | None,
    typer.Argument(
        metavar="[KATA]",
        help=f"{_KATA_HELP} Left out, the kata last named.",
        autocompletion=_kata_names,
    ),
]
Words = Annotated[
    list[str] | None,
    typer.Argument(metavar="INPUT...", help=_INPUT_HELP, callback=_no_unknown_options),
]
File = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Use this file in place of yours, and record nothing."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Approach = Annotated[str | None, typer.Option(metavar="NAME", help="One reference, by name.")]
ListName = Annotated[
    str | None, typer.Option("--list", metavar="NAME", help="blind75 or backtracking.")
]
Pattern = Annotated[str | None, typer.Option(metavar="NAME", help="Such as trees or two-pointers.")]
Difficulty = Annotated[str | None, typer.Option(metavar="LEVEL", help="easy, medium or hard.")]


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Coding-interview practice, offline. Run it alone to see where you are."""
    if version:
        terminal.line(f"kata {__version__}")
        raise typer.Exit
    if not context.invoked_subcommand:
        from harness.cli import practising

        practising.home(Desk())


@app.command(rich_help_panel=SOLVE)
def start(kata: KataName) -> None:
    """Write a kata's stub into katas/, unless its file is there."""
    from harness.cli import practising

    practising.start(Desk(), catalogue.find(kata))


@app.command(rich_help_panel=SOLVE)
def show(kata: LastKata = None) -> None:
    """Show the statement, examples and constraints."""
    from harness.cli import reading

    reading.show(desk := Desk(), desk.kata(kata))


@app.command(rich_help_panel=SOLVE)
def check(
    kata: LastKata = None,
    file: File = None,
    as_json: AsJson = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", callback=_positive, help="CPU seconds for a case, usually 3."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Draw other random cases.")] = 0,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at each save.")] = False,
) -> None:
    """Judge your solution, and compare it with the references."""
    from harness.cli import judging

    target = Target.of(kata, file)
    if watch:
        from harness.cli import watching

        raise typer.Exit(watching.watch(target, time_limit, seed, as_json=as_json))
    checked = judging.judge_all(target, time_limit, seed)
    raise typer.Exit(judging.conclude(target, checked, as_json=as_json))


@app.command("run", rich_help_panel=SOLVE, context_settings=TAKES_INPUT)
def run_input(
    kata: KataName, words: Words = None, file: File = None, as_json: AsJson = False
) -> None:
    """Judge one input of your own, and show what your code prints."""
    from harness.cli import judging

    raise typer.Exit(judging.run(Target.of(kata, file), words or [], as_json=as_json))


@app.command(rich_help_panel=LEARN)
def hint(kata: LastKata = None) -> None:
    """Give the next of six hints."""
    from harness.cli import reading

    reading.hint(desk := Desk(), desk.kata(kata))


@app.command(rich_help_panel=LEARN, context_settings=TAKES_INPUT)
def trace(
    kata: LastKata = None,
    words: Words = None,
    file: File = None,
    approach: Approach = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Steps to show.")] = 40,
) -> None:
    """Show your code at work, on the last failure or a given input."""
    from harness.cli import trace_screen

    raise typer.Exit(trace_screen.trace(Target.of(kata, file), words or [], approach, limit))


@app.command(rich_help_panel=LEARN)
def compare(kata: LastKata = None, file: File = None) -> None:
    """Plot time, memory and growth beside the references."""
    from harness.cli import compare_screen

    raise typer.Exit(compare_screen.compare(Target.of(kata, file)))


@app.command(rich_help_panel=LEARN)
def reveal(kata: LastKata = None, approach: Approach = None) -> None:
    """Show the reference solutions."""
    from harness.cli import reading

    reading.reveal(desk := Desk(), desk.kata(kata), approach)


@app.command("next", rich_help_panel=PRACTISE)
def next_kata(
    list_name: ListName = None, pattern: Pattern = None, difficulty: Difficulty = None
) -> None:
    """Set up a due review, an unfinished kata, or the next new one."""
    from harness.cli import listing, practising

    practising.next_kata(Desk(), listing.Filters(list_name, pattern, difficulty))


@app.command("list", rich_help_panel=PRACTISE)
def list_katas(
    list_name: ListName = None,
    pattern: Pattern = None,
    difficulty: Difficulty = None,
    as_json: AsJson = False,
) -> None:
    """List the katas by pattern, with status and due date."""
    from harness.cli import listing

    listing.list_katas(Desk(), listing.Filters(list_name, pattern, difficulty), as_json=as_json)


@app.command(rich_help_panel=PRACTISE)
def stats() -> None:
    """Show progress by pattern, weak spots and a calendar."""
    from harness.cli import listing

    listing.stats(Desk())


@app.command(rich_help_panel=PRACTISE)
def mock(
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many katas.")] = 1,
    minutes: Annotated[
        float, typer.Option(metavar="M", callback=_positive, help="Time for them all.")
    ] = 45,
    list_name: ListName = None,
    difficulty: Difficulty = None,
    stop: Annotated[bool, typer.Option("--stop", help="End it now, with a debrief.")] = False,
) -> None:
    """Start a timed interview, or show the one that is running."""
    from harness.cli import listing, mock_screen

    desk = Desk()
    pool = listing.Filters(list_name, None, difficulty).apply(listing.standings(desk))
    if mock_screen.show_if_any(desk, stop=stop):
        return
    if stop:
        raise BadInput("No mock interview is running. `kata mock` starts one.")
    mock_screen.begin(desk, pool, count, minutes)


@app.command(rich_help_panel=PRACTISE)
def history(
    kata: LastKata = None,
    as_json: AsJson = False,
    attempt: Annotated[
        int | None, typer.Option("--show", metavar="ID", min=0, max=2**62, help="Print its source.")
    ] = None,
    every_kata: Annotated[bool, typer.Option("--all", help="Those of every kata.")] = False,
) -> None:
    """List your past attempts, or print one."""
    from harness.cli import practising

    desk = Desk()
    if attempt is not None:
        practising.show_attempt(desk, attempt)
    else:
        practising.list_attempts(desk, None if every_kata else desk.kata(kata), as_json=as_json)


@app.command(rich_help_panel=PRACTISE)
def reset(kata: LastKata = None) -> None:
    """Put the stub back, and keep your work in the history."""
    from harness.cli import practising

    practising.reset(desk := Desk(), desk.kata(kata))


@app.command(rich_help_panel=AUTHOR)
def verify(
    katas: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KATA...]", help="Left out, all.", autocompletion=_kata_names),
    ] = None,
) -> None:
    """Prove that katas are sound."""
    from harness.cli import verify_screen

    raise typer.Exit(verify_screen.verify(katas or []))


def run() -> None:
    terminal.prepare_streams()
    try:
        # On Windows, typer would take an input such as [1,2] for a file pattern.
        app(prog_name="kata", windows_expand_args=False)
    except (BadInput, StoreError) as error:
        terminal.say(f"✗ {error}", "bad", indent="", err=True)
        sys.exit(2)
    except Exception as error:
        terminal.say(f"✗ A fault in kata, not in your code: {error!r}"[:1000], "bad", "", err=True)
        terminal.say("Your files are as they were. Please report this.", indent="", err=True)
        sys.exit(3)
