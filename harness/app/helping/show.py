"""`show`: a kata's statement."""

import inspect
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step
from harness.problem.statement import Example
from harness.shapes.shape import Figure


class ShowResult(NamedTuple):
    kata: str
    number: int | None
    title: str
    origin: str
    is_own: bool
    # These three are None while they would give too much away.
    difficulty: str | None
    pattern: str | None
    target: str | None
    statement: str
    examples: list[Example]
    # How a page can draw each input, and under "" the output.
    figures: dict[str, Figure]
    # A title, a blank line and rows.
    picture: str
    constraints: list[str]
    # Its review is due, and the file still holds the old solution.
    awaits_review: bool
    steps: list[Step]


def show(context: Context, name: str | None) -> ShowResult:
    kata = context.kata(name)
    context.remember(kata)
    is_open = Policy.of(context).allows("topic", kata.name)
    # Seeing the pattern is part of the work, in a review too.
    progress = context.progress_of(kata.name)
    is_done = progress and progress.is_done
    awaits_review = bool(progress and progress.is_due(context.today()) and not progress.begun_anew)
    is_started = context.workspace.file(kata.name).exists()
    return ShowResult(
        kata.name,
        kata.number or None,
        kata.title,
        kata.origin,
        not kata.is_shipped,
        kata.difficulty if is_open else None,
        kata.pattern if is_open and is_done and not awaits_review else None,
        kata.target if is_open and kata.target else None,
        inspect.cleandoc(kata.statement),
        [Example.of(kata, case) for case in kata.examples],
        kata.entry.figures() | {"": kata.entry.result.figure},
        inspect.cleandoc(kata.picture),
        kata.constraints(),
        awaits_review,
        [Step("check" if is_started else "start", kata.name)],
    )
