"""`show`: a kata's statement."""

import inspect
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step
from harness.problem.definition import Kata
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
    # In a strict mock, the constraints that were not asked about are left out.
    hides_bounds: bool
    # Its review is due, and the file still holds the old solution.
    awaits_review: bool
    steps: list[Step]


class Statement(NamedTuple):
    """What is asked, with no title or label."""

    statement: str
    examples: list[Example]
    figures: dict[str, Figure]
    constraints: list[str]
    picture: str = ""

    @classmethod
    def of(cls, kata: Kata) -> "Statement":
        return cls(
            inspect.cleandoc(kata.statement),
            [Example.of(kata, case) for case in kata.examples],
            kata.entry.figures() | {"": kata.entry.result.figure},
            kata.constraints(),
        )


def show(context: Context, name: str | None) -> ShowResult:
    kata = context.kata(name)
    context.remember(kata)
    policy, asked = Policy.of(context), Statement.of(kata)
    is_open, has_bounds = policy.allows("topic", kata.name), policy.shows_bounds(kata)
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
        asked.statement,
        asked.examples,
        asked.figures,
        inspect.cleandoc(kata.picture),
        asked.constraints if has_bounds else policy.known_constraints(kata),
        not has_bounds,
        awaits_review,
        [Step("check" if is_started else "start", kata.name)],
    )
