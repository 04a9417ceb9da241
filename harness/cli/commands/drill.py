"""`drill`."""

from typing import Annotated

import typer

from harness.app.context import Context
from harness.app.drilling import drill as drilling
from harness.app.drilling.drill import MAX_COUNT, Drill, Feedback, Run
from harness.app.results import Step
from harness.app.studying.listing import Filters
from harness.app.words import run_summary
from harness.cli import code_editing
from harness.cli.next_steps import suggest
from harness.cli.options import ListName, PatternName
from harness.cli.prompts import can_converse, read_line
from harness.cli.screens.drill import show_code, show_feedback, show_opening, show_task
from harness.cli.terminal import line, remark, say
from harness.errors import BadInput

KEYS = "Enter alone skips, ? shows the answer, and q ends the drills."
KEYS_FOR_CODE = "Enter checks your changes, or with none it skips. ? shows the bug, and q ends."
ANOTHER_TRY = "Enter with nothing changed gives up, and shows the answer."
GIVE_UP, QUIT, SKIP = "?", "q", ""


def drill(
    context: typer.Context,
    kind: Annotated[
        str | None,
        typer.Argument(metavar="[KIND]", help="pattern, recall, debug or test. Left out, a mix."),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MAX_COUNT, help="Left out, ten minutes' worth."),
    ] = None,
    list_name: ListName = None,
    pattern: PatternName = None,
) -> None:
    """Ten minutes of seeing patterns, recalling, debugging and testing."""
    run, scores, goes_on = Run(kind, count, Filters(list_name, pattern)), list[int](), True
    while goes_on and not run.is_over:
        found = drilling.next_drill(context.obj, run)
        if isinstance(found, str):
            say("There are no more of these for now." if run.done else found, indent="")
            break
        run = run.after(found.state)
        show_opening(found, f"{len(run.done)} of {count}" if count else str(len(run.done)))
        feedback, goes_on = _play(context.obj, found)
        if feedback and feedback.score is not None:
            show_feedback(feedback)
            scores.append(feedback.score)
            if goes_on and can_converse() and not run.is_over:
                goes_on = read_line("Enter goes on, and q ends:") not in (None, QUIT)
        line()
    if run.done:
        say(run_summary(scores), "strong", "")
    suggest(context.obj, [Step("next"), Step("stats")] if scores else [Step("next"), Step("drill")])


def _play(context: Context, drill: Drill) -> tuple[Feedback | None, bool]:
    """Returns how it ended, and whether the learner wants to go on."""
    show_task(drill)
    say(KEYS if drill.prompts else f"{code_editing.HELP}\n{KEYS_FOR_CODE}", "faint")
    texts: list[str] = []
    while True:
        given = _read_fields(drill, texts) if drill.prompts else _read_code(drill, texts)
        if given == GIVE_UP:
            return drilling.give_up(context, drill.state), True
        if isinstance(given, str):
            return drilling.skip(context, drill.state), given == SKIP
        texts = given
        try:
            feedback = drilling.answer(context, drill.state, texts)
        except BadInput as error:
            say(str(error), "note", "    ")
            continue
        if not feedback.next:
            return feedback, True
        show_feedback(feedback)
        if drill.code and feedback.next.state.tries:
            remark(ANOTHER_TRY, "faint")
        if feedback.next.task != drill.task:
            show_task(feedback.next)
        if feedback.next.prompts != drill.prompts:
            texts = []
        drill = feedback.next


def _key(text: str | None) -> str | None:
    word = QUIT if text is None else text.strip().lower()
    return word if word in (GIVE_UP, QUIT, SKIP) else None


def _read_fields(drill: Drill, before: list[str]) -> list[str] | str:
    """At another try on the code's blanks, Enter keeps what a blank had."""
    texts, before = [], before if drill.code else []
    for index, prompt in enumerate(drill.prompts):
        kept = before[index] if before else ""
        text = read_line(prompt if drill.code else f"{prompt}:", kept)
        text = kept if text == SKIP else text
        if (key := _key(text)) is not None:
            return key
        texts.append(text or "")
    return SKIP if texts == before else texts


def _read_code(drill: Drill, before: list[str]) -> list[str] | str:
    code = checked = before[0] if before else drill.code
    while True:
        command = read_line(">")
        if command in (SKIP, None) and code != checked:
            return [code]
        if (key := _key(command)) is not None:
            return key
        try:
            code = drill.code if command == "u" else code_editing.edited(code, command or "")
            show_code(code)
            line()
        except BadInput as error:
            say(str(error), "note", "    ")
