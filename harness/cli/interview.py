"""The questions and answers of a strict mock, at a terminal."""

from harness.app.context import Context
from harness.app.helping.show import show
from harness.app.studying import interview as interviewing
from harness.app.studying.interview import INVITATION, Question
from harness.app.studying.mock_report import MockResult, running_or_ended
from harness.app.submission import Source
from harness.app.words import mock_clock
from harness.cli.prompts import read_line, show_choices
from harness.cli.screens.statement import show_statement
from harness.cli.terminal import heading, line, remark, say
from harness.errors import BadInput


def _next(context: Context, source: Source, *, is_submitting: bool = False) -> Question | None:
    state = interviewing.interview(context, source, is_submitting=is_submitting)
    return state.question if state else None


def open_next_round(context: Context, mock: MockResult, named: list[str]) -> MockResult:
    """Holds the opening of the first kata that waits, if it is still to come."""
    waiting = [round_.kata for round_ in mock.rounds if round_.status == "waiting"]
    chosen = [name for name in (context.kata(name).name for name in named) if name in waiting]
    source = Source([*chosen, *waiting][0])
    if not _next(context, source):
        return mock
    problem = show(context, source.kata)
    heading(problem.title, mock_clock(mock.seconds_left).rstrip("."))
    show_statement(problem, hides_bounds=True)
    remark(f"{INVITATION} Enter alone goes on, here and at each step.", "strong")
    while text := read_line("Your question:"):
        try:
            say(interviewing.ask(context, source.kata, text), "command", "    ")
        except BadInput as error:
            say(str(error), "note", "    ")
    if text is not None:
        _answer_all(context, source)
    line()
    return (running_or_ended(context) or mock)._replace(remark=mock.remark)


def trace_by_hand(context: Context, source: Source) -> bool:
    """Returns whether to go on and submit."""
    if not (question := _next(context, source, is_submitting=True)):
        return True
    text = _answer(context, source, question)
    reply = text and read_line("Enter submits it, and anything else goes back to the code:")
    line()
    return reply is not None and reply.strip().lower() in ("", "y", "yes")


def close_round(context: Context, source: Source) -> bool:
    """Returns whether there was anything to ask."""
    has_questions = _next(context, source) is not None
    _answer_all(context, source)
    return has_questions


def _answer_all(context: Context, source: Source) -> None:
    """A question comes back if the store could not keep its answer, and is not asked again."""
    last = None
    while (question := _next(context, source)) and question != last:
        if _answer(context, source, last := question) is None:
            break


def _answer(context: Context, source: Source, question: Question) -> str | None:
    """Returns what was said, which is None at the end of the input."""
    remark(question.text, "strong")
    for text in question.inputs:
        say(text, indent="    ")
    show_choices(question.choices)
    while (said := read_line(f"{question.prompt}:")) is not None:
        try:
            say(interviewing.answer(context, source, question.step, said), "command", "    ")
            break
        except BadInput as error:
            say(str(error), "note", "    ")
            if _next(context, source, is_submitting=question.step == "trace") != question:
                break
    return said
