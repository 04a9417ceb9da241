"""`check` and `submit`."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

import typer

from harness.app.context import Context
from harness.app.results import Step
from harness.app.solving import check as checking
from harness.app.solving.check import CheckOptions, CheckResult, Progress
from harness.app.solving.verdict import VerdictResult
from harness.app.submission import Source
from harness.app.words import STAGES
from harness.cli import prompts, terminal
from harness.cli.next_steps import suggest
from harness.cli.options import AsJson, File, LastKata, positive
from harness.cli.screens.progress_bar import progress_bar
from harness.cli.screens.verdict import exit_with, print_json, show_follow_up, show_verdict
from harness.cli.terminal import labelled, line

# A check that takes longer than this shows how far it is.
QUICK_SECONDS = 1.0


def check(
    context: typer.Context,
    kata: LastKata = None,
    file: File = None,
    as_json: AsJson = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="S", callback=positive, help="CPU seconds for a case, usually 3."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Use other random cases.")] = 0,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at each save.")] = False,
) -> None:
    """Judge your solution, and compare it with the references."""
    source, options = Source(kata, file=file), CheckOptions(time_limit, seed)
    if watch:
        return _watch(context.obj, source, options._replace(mode="watch"), as_json=as_json)
    exit_with(_check_once(context.obj, source, options, as_json=as_json).result.verdict)


def submit(context: typer.Context, kata: LastKata = None, as_json: AsJson = False) -> None:
    """Make a strict mock's one full check, with its questions before and after."""
    from harness.app.solving.submit import submit as submit_code
    from harness.app.studying.mock_report import last_debrief, running_or_ended
    from harness.app.submission import locate
    from harness.cli import interview
    from harness.cli.screens.approaches import show_approaches

    home, found, file = locate(context.obj, Source(kata))
    converses, source = not (as_json or file) and prompts.can_converse(), Source(found.name)
    if converses and not interview.trace_by_hand(home, source):
        return suggest(home, [Step("submit", found.name, after="look at it again")])
    with _progress_until((lambda result: None) if as_json else show_verdict) as callbacks:
        submitted = submit_code(context.obj, Source(kata), *callbacks)
    checked = submitted.check
    if as_json:
        terminal.as_json(submitted)
        exit_with(checked.result.verdict)
    if converses and checked.mock and interview.close_round(home, source):
        checked = checked._replace(mock=running_or_ended(home) or last_debrief(home))
    elif submitted.target:
        _ask_for_complexity(submitted.target)
    if submitted.approaches:
        show_approaches(submitted.approaches)
    _follow_up(context.obj, checked)
    exit_with(checked.result.verdict)


def _watch(context: Context, source: Source, options: CheckOptions, *, as_json: bool) -> None:
    from harness.app.solving.saves import Saves
    from harness.cli.watch import keyboard
    from harness.cli.watch.interactive import watch_in_a_pane
    from harness.cli.watch.log import log_each_save

    # A program that names a kata expects the verdicts of no other.
    saves = Saves(context, source, follows=not (as_json and source.kata))
    if not as_json and keyboard.is_available():
        return watch_in_a_pane(context, saves, options)
    check_save = partial(_check_once, options=options, as_json=as_json)
    log_each_save(context, saves, check_save, is_quiet=as_json)


def _check_once(
    context: Context, source: Source, options: CheckOptions, *, as_json: bool
) -> CheckResult:
    with _progress_until(print_json if as_json else show_verdict) as callbacks:
        checked = checking.check(context, source, options, *callbacks)
    if not as_json:
        _follow_up(context, checked)
    return checked


@contextlib.contextmanager
def _progress_until(
    show: Callable[[VerdictResult], None],
) -> Iterator[tuple[Progress, Callable[[VerdictResult], None]]]:
    """Gives the two callbacks of a check. The bar is gone before the verdict is shown."""
    with contextlib.ExitStack() as bar:

        def on_verdict(result: VerdictResult) -> None:
            bar.close()
            show(result)

        update = bar.enter_context(progress_bar(STAGES["cases"], after=QUICK_SECONDS))
        yield (lambda stage, share: update(STAGES[stage], share)), on_verdict


def _follow_up(context: Context, checked: CheckResult) -> None:
    show_follow_up(checked)
    if checked.mock and checked.has_left_the_mock:
        suggest(context, checked.mock.steps)
    else:
        suggest(context, checked.steps, checked.result.other_file, checked.result.case)


def _ask_for_complexity(target: str) -> None:
    answers = []
    if prompts.can_converse():
        line()
        for resource in ("time", "space"):
            answer = prompts.read_line(f"What is the {resource} complexity of your code?")
            if answer is None:
                break
            answers.append(f"{answer.strip() or '?'} {resource}")
    line()
    labelled("  You said  ", " and ".join(answers))
    labelled("  Target    ", target)
