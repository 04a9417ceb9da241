"""The command line. Each command imports its own work, so that none pays for the others."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from harness import __version__
from harness.catalogue.catalogue import Catalogue
from harness.cli import streams, terminal
from harness.cli.desk import Desk
from harness.cli.filters import Filters
from harness.cli.options import (
    Approach,
    AsJson,
    Difficulty,
    File,
    KataName,
    LastKata,
    ListName,
    PatternName,
    Words,
    kata_names,
    positive,
)
from harness.cli.target import Target
from harness.errors import BadInput, BrokenKata
from harness.practice.store.store import StoreError

SOLVE, LEARN, PRACTISE = "Solve", "Get unstuck", "Prepare for a date"
RECORD, AUTHOR = "Your record", "For authors"
# Lets a negative number through as a value.
TAKES_INPUT = {"ignore_unknown_options": True}
LONGEST_FAULT = 1000

app = typer.Typer(
    pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)


def _desk(context: typer.Context) -> Desk:
    return Desk(context.obj)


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
        from harness.cli.commands import home

        home.home(_desk(context))


@app.command(rich_help_panel=SOLVE)
def start(context: typer.Context, kata: KataName) -> None:
    """Write a kata's stub into katas/, unless its file is there."""
    from harness.cli.commands import start

    start.start(desk := _desk(context), desk.kata(kata))


@app.command(rich_help_panel=SOLVE)
def show(context: typer.Context, kata: LastKata = None) -> None:
    """Show the statement, examples and constraints."""
    from harness.cli.commands import show

    show.show(desk := _desk(context), desk.kata(kata))


@app.command(rich_help_panel=SOLVE)
def check(
    context: typer.Context,
    kata: LastKata = None,
    file: File = None,
    as_json: AsJson = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", callback=positive, help="CPU seconds for a case, usually 3."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Draw other random cases.")] = 0,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at each save.")] = False,
) -> None:
    """Judge your solution, and compare it with the references."""
    from harness.cli.commands import check

    target = Target.of(_desk(context), kata, file)
    options = check.Options(time_limit, seed, as_json, "watch" if watch else "check")
    if watch:
        from harness.cli.commands import watch as watching

        raise typer.Exit(watching.watch(target, options))
    raise typer.Exit(check.conclude(target, check.judge_all(target, options), options))


@app.command("run", rich_help_panel=SOLVE, context_settings=TAKES_INPUT)
def run_input(
    context: typer.Context,
    kata: KataName,
    words: Words = None,
    file: File = None,
    as_json: AsJson = False,
    keep: Annotated[bool, typer.Option("--keep", help="Keep it, for every later check.")] = False,
) -> None:
    """Judge inputs of your own, and show what your code prints."""
    from harness.cli.commands import run

    raise typer.Exit(
        run.run(Target.of(_desk(context), kata, file), words or [], as_json=as_json, keep=keep)
    )


@app.command(rich_help_panel=SOLVE)
def add(
    context: typer.Context,
    source: Annotated[
        str,
        typer.Argument(
            help=(
                "A file with the problem and its Python stub, - for stdin, or a kata that you "
                "have added."
            )
        ),
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Left out, it comes from the title."),
    ] = None,
    reference: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A right solution, to check answers against."),
    ] = None,
) -> None:
    """Make a kata of any problem that you paste."""
    from harness.cli.commands import add

    add.add(_desk(context), source, name, reference)


@app.command(rich_help_panel=LEARN)
def why(
    context: typer.Context,
    kata: LastKata = None,
    file: File = None,
    as_json: AsJson = False,
    fix: Annotated[
        bool, typer.Option("--fix", help="Show the change too. It counts as a reveal.")
    ] = False,
) -> None:
    """Find the line that is wrong, or slow, by experiment."""
    from harness.cli.commands import why

    raise typer.Exit(why.why(Target.of(_desk(context), kata, file), as_json=as_json, show_fix=fix))


@app.command(rich_help_panel=LEARN)
def learn(
    context: typer.Context,
    pattern: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATTERN]", help="Left out, the patterns in order."),
    ] = None,
) -> None:
    """Read the lesson on a pattern, with its ladder of katas."""
    from harness.cli.commands import learn

    learn.learn(_desk(context), " ".join(pattern or ()))


@app.command(rich_help_panel=LEARN)
def hint(
    context: typer.Context,
    kata: LastKata = None,
    rung: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=6, help="Jump to that hint.")
    ] = None,
) -> None:
    """Give the next of six hints."""
    from harness.cli.commands import hint

    hint.hint(desk := _desk(context), desk.kata(kata), rung)


@app.command(rich_help_panel=LEARN, context_settings=TAKES_INPUT)
def trace(
    context: typer.Context,
    kata: LastKata = None,
    words: Words = None,
    file: File = None,
    approach: Approach = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Steps to show.")] = 40,
    html: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Write a page to step through.")
    ] = None,
) -> None:
    """Show your code at work, on the last failure or a given input."""
    from harness.cli.commands import trace

    raise typer.Exit(
        trace.trace(Target.of(_desk(context), kata, file), words or [], approach, limit, html)
    )


@app.command(rich_help_panel=LEARN)
def compare(context: typer.Context, kata: LastKata = None, file: File = None) -> None:
    """Plot time, memory and growth beside the references."""
    from harness.cli.commands import compare

    raise typer.Exit(compare.compare(Target.of(_desk(context), kata, file)))


@app.command(rich_help_panel=LEARN)
def reveal(context: typer.Context, kata: LastKata = None, approach: Approach = None) -> None:
    """Explain each approach, from the brute force to the best."""
    from harness.cli.commands import reveal

    reveal.reveal(desk := _desk(context), desk.kata(kata), approach)


@app.command(rich_help_panel=PRACTISE)
def plan(
    context: typer.Context,
    until: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Such as 2027-01-30, '30 Jan' or 'in 5 weeks'."),
    ] = None,
    minutes: Annotated[
        int | None, typer.Option(metavar="M", min=5, max=960, help="For each day, at first 60.")
    ] = None,
    list_name: ListName = None,
    as_json: AsJson = False,
    stop: Annotated[bool, typer.Option("--stop", help="End the plan.")] = False,
) -> None:
    """Lay out each day up to your interview, or show the plan."""
    from harness.cli.commands import plan

    if stop:
        plan.stop(_desk(context), as_json=as_json)
    else:
        plan.plan(_desk(context), until, minutes, list_name, as_json=as_json)


@app.command("next", rich_help_panel=PRACTISE)
def next_kata(
    context: typer.Context,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    skip: Annotated[bool, typer.Option("--skip", help="Put the current kata off first.")] = False,
) -> None:
    """Set up what is next: in your plan, due, unfinished or new."""
    from harness.cli.commands import next_kata

    next_kata.next_kata(_desk(context), Filters(list_name, pattern, difficulty), skip=skip)


@app.command("list", rich_help_panel=PRACTISE)
def list_katas(
    context: typer.Context,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    as_json: AsJson = False,
    due: Annotated[bool, typer.Option("--due", help="Only the reviews that are due.")] = False,
) -> None:
    """List the katas by pattern, with status and due date."""
    from harness.cli.commands import list_katas

    list_katas.list_katas(
        _desk(context), Filters(list_name, pattern, difficulty), due=due, as_json=as_json
    )


@app.command(rich_help_panel=RECORD)
def stats(context: typer.Context) -> None:
    """Show progress, weak spots, mistakes, pace and past mocks."""
    from harness.cli.commands import stats

    stats.stats(_desk(context))


@app.command(rich_help_panel=PRACTISE)
def mock(
    context: typer.Context,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many katas.")] = 1,
    minutes: Annotated[
        float, typer.Option(metavar="M", callback=positive, help="Time for them all.")
    ] = 45,
    list_name: ListName = None,
    pattern: PatternName = None,
    difficulty: Difficulty = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Examples only, and one submission.")
    ] = False,
    stop: Annotated[bool, typer.Option("--stop", help="End it now, with a debrief.")] = False,
) -> None:
    """Start a timed interview, or show the one that is running."""
    from harness.cli.commands import mock

    mock.mock(
        _desk(context),
        Filters(list_name, pattern, difficulty),
        count,
        minutes,
        stop=stop,
        strict=strict,
    )


@app.command(rich_help_panel=PRACTISE)
def submit(context: typer.Context, kata: LastKata = None) -> None:
    """Make a strict mock's one full check, then state your costs."""
    from harness.cli.commands import submit

    raise typer.Exit(submit.submit(Target.of(_desk(context), kata, None)))


@app.command(rich_help_panel=RECORD, context_settings=TAKES_INPUT)
def note(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KATA] [TEXT]", help="With no text, it shows the notes."),
    ] = None,
) -> None:
    """Add a note, which you see after your next pass."""
    from harness.cli.commands import note

    note.note(_desk(context), words or [])


@app.command(rich_help_panel=RECORD)
def history(
    context: typer.Context,
    kata: LastKata = None,
    as_json: AsJson = False,
    attempt: Annotated[
        int | None, typer.Option("--show", metavar="ID", min=0, max=2**62, help="Print its source.")
    ] = None,
    every_kata: Annotated[bool, typer.Option("--all", help="Those of every kata.")] = False,
) -> None:
    """List your past attempts, or print one."""
    from harness.cli.commands import history

    desk = _desk(context)
    if attempt is not None:
        history.show_attempt(desk, attempt)
    else:
        history.list_attempts(desk, None if every_kata else desk.kata(kata), as_json=as_json)


@app.command(rich_help_panel=SOLVE)
def reset(context: typer.Context, kata: LastKata = None) -> None:
    """Put the stub back, and keep your work in the history."""
    from harness.cli.commands import reset

    reset.reset(desk := _desk(context), desk.kata(kata))


@app.command(rich_help_panel=RECORD)
def export(
    context: typer.Context, path: Annotated[Path, typer.Argument(help="A .json or .csv file.")]
) -> None:
    """Write your history, for another computer or a spreadsheet."""
    from harness.cli.commands import export

    export.export(_desk(context), path)


@app.command("import", rich_help_panel=RECORD)
def import_history(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="A .json file that export wrote.")],
) -> None:
    """Merge in the history of another computer."""
    from harness.cli.commands import import_history

    import_history.import_history(_desk(context), path)


@app.command(rich_help_panel=AUTHOR)
def verify(
    context: typer.Context,
    katas: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KATA...]", help="Left out, all.", autocompletion=kata_names),
    ] = None,
) -> None:
    """Prove that katas are sound."""
    from harness.cli.commands import verify

    raise typer.Exit(verify.verify(context.obj, katas or []))


def _keep_only(names: list[str]) -> None:
    """typer builds every command before it runs one, and that is a tenth of a quick command."""
    commands = app.registered_commands
    wanted = [
        each
        for each in commands
        if each.callback and (each.name or each.callback.__name__) in names
    ]
    app.registered_commands = wanted or commands


def _fail(code: int, text: str) -> SystemExit:
    terminal.say(f"✗ {text}", "bad", indent="", err=True)
    return SystemExit(code)


def run(catalogue: Catalogue | None = None) -> None:
    streams.prepare()
    _keep_only(sys.argv[1:2])
    try:
        # On Windows, typer would take an input such as [1,2] for a file pattern.
        app(prog_name="kata", windows_expand_args=False, obj=catalogue or Catalogue())
    except SystemExit:
        if lost := streams.write_error():
            raise _fail(
                2, f"Cannot write the output: {lost.strerror}. Nothing else is lost."
            ) from None
        raise
    except (BadInput, StoreError) as error:
        raise _fail(2, str(error)) from None
    except BrokenKata as error:
        raise _fail(3, f"{error}\nThis is no fault of your code. Other katas still work.") from None
    except Exception as error:
        fault = f"A fault in kata, not in your code: {error!r}"[:LONGEST_FAULT]
        raise _fail(3, f"{fault}\nYour files are as they were. Please report this.") from None
