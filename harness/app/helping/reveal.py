"""`reveal`: a kata's editorial."""

import inspect
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy, charge
from harness.app.results import Step
from harness.catalogue import solutions
from harness.catalogue.explanations import Complexity, read_explanation
from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.problem.definition import Kata
from harness.problem.teaching import FollowUp


class Approach(NamedTuple):
    name: str
    title: str
    idea: str
    # None for a reference of the learner's own, which has no explanation.
    time: Complexity | None
    space: Complexity | None
    # Whether a good candidate would write this one.
    is_ordinary: bool
    breaks_a_request: bool
    # Whether some legal input takes it past the time limit. The brute force goes without saying.
    is_too_slow: bool
    # As at a whiteboard, and the whole file.
    code: str
    source: str


class RevealResult(NamedTuple):
    kata: str
    title: str
    difficulty: str
    pattern: str
    is_own: bool
    target: str
    approaches: list[Approach]
    follow_ups: list[FollowUp]
    related: dict[str, str]
    steps: list[Step]


def approaches_of(kata: Kata) -> list[Approach]:
    return [_approach(kata, reference) for reference in solutions.references(kata)]


def _approach(kata: Kata, reference: Solution) -> Approach:
    name, parts = reference.name, read_explanation(reference.docstring)
    return Approach(
        name,
        parts.title if parts else name,
        parts.idea if parts else reference.docstring,
        parts and parts.time,
        parts and parts.space,
        name == kata.ordinary,
        any(name in request.ignored_by for request in kata.requests),
        name in kata.too_slow,
        reference.whiteboard_code,
        reference.source,
    )


def find_reference(kata: Kata, approach: str, policy: Policy) -> Solution:
    try:
        return solutions.named(kata, approach)
    except BadInput:
        # That message names them all.
        policy.require("topic", kata.name)
        raise


def reveal(context: Context, name: str | None, approach: str | None = None) -> RevealResult:
    kata, policy = context.kata(name), Policy.of(context)
    chosen = approaches_of(kata)
    if approach:
        chosen = [_approach(kata, find_reference(kata, approach, policy))]
    related = {other: how for other, how in kata.related.items() if policy.allows("topic", other)}
    if chosen:
        charge(context, kata, "reveal")
    if not chosen:
        steps = [Step("add", kata.name, ["--reference", "PATH"])]
    elif kata.is_shipped:
        traced = chosen[0].name if approach else kata.ordinary
        steps = [Step("trace", kata.name, ["--approach", traced]), Step("next")]
    else:
        steps = [Step("compare", kata.name), Step("next")]
    return RevealResult(
        kata.name,
        kata.title,
        kata.difficulty,
        kata.pattern,
        not kata.is_shipped,
        kata.target,
        chosen,
        [FollowUp(" ".join(ask.split()), inspect.cleandoc(text)) for ask, text in kata.follow_ups],
        {other: " ".join(how.split()) for other, how in related.items()},
        steps,
    )
