"""Checks the parts of a kata that teach. Each function yields the problems that it finds."""

import re
from collections.abc import Iterator

from harness.catalogue import solutions
from harness.catalogue.explanations import read_explanation
from harness.catalogue.solutions import Solution
from harness.catalogue.techniques import TECHNIQUES, named_in
from harness.coach import requests
from harness.problem import stub
from harness.problem.definition import Kata
from harness.problem.teaching import Hints

MAX_TITLE_LENGTH = 40
MIN_WORDS_OF_IDEA = 30
MIN_FOLLOW_UPS = 2
# `reveal` must not wrap code in a terminal of 80 columns.
MAX_CODE_WIDTH = 79
_COMPLEXITY = re.compile(r"^(?:Time|Space) O\(.*?(?=\nSpace O\(|\Z)", re.MULTILINE | re.DOTALL)


def missing_teaching(kata: Kata) -> Iterator[str]:
    references = solutions.references(kata)
    for name in Hints._fields:
        if not kata.hints or not getattr(kata.hints, name).strip():
            yield f"The hint `{name}` is missing."
    if not re.search(r"O\(.+ time", kata.target):
        yield "It needs a target: `O(…) time and O(…) space, for …`"
    if sorted(kata.approaches) != sorted(reference.name for reference in references):
        yield "`approaches` must name each reference once, from the brute force to the best."
    yield from _unlabelled(kata)
    yield from _given_away(kata)
    yield from _not_ascii(kata)
    if len(kata.follow_ups) < MIN_FOLLOW_UPS or not all(map(all, kata.follow_ups)):
        yield f"It needs at least {MIN_FOLLOW_UPS} follow-ups, each with its answer."
    if not kata.related or kata.name in kata.related:
        yield "It needs related katas, other than itself."
    for reference in references:
        yield from (f"{reference.name}: {flaw}" for flaw in _unexplained(reference))
    proofs = [proof.name for proof in solutions.flawed(kata, "request") if proof.docstring]
    if sorted(request.name for request in kata.requests) != proofs:
        yield "Each request needs one file of its name in request/, with the note as its docstring."


def _unlabelled(kata: Kata) -> Iterator[str]:
    wanted = {name for name in kata.approaches if name != "brute_force" or name == kata.ordinary}
    if {name for name, used in kata.techniques.items() if used} != wanted:
        yield "`techniques` must name one or more for each approach but the brute force."
    for name in sorted(_techniques_used(kata) - set(TECHNIQUES)):
        yield f"`{name}` is not one of the techniques: {', '.join(TECHNIQUES)}."


def _given_away(kata: Kata) -> Iterator[str]:
    """The first hint may repeat what the title or the statement has said, and no more."""
    secret = (_techniques_used(kata) | {kata.pattern}).difference(
        named_in(f"{kata.title}. {kata.statement}")
    )
    for name in named_in(kata.hints.signals if kata.hints else ""):
        if name in secret:
            yield f"The first hint gives away the technique: {name}."


def _not_ascii(kata: Kata) -> Iterator[str]:
    """The stub must be ASCII, so that no editor's encoding can spoil it."""
    if any(example.gives is None for example in kata.examples):
        return  # The stub shows the answers, and `verify` reports those that are missing.
    for row in stub.render(kata).split("\n"):
        if strays := [repr(letter) for letter in dict.fromkeys(row) if not letter.isascii()]:
            yield f"The stub must be ASCII, but has {', '.join(strays)} in: {row.strip()}"


def _techniques_used(kata: Kata) -> set[str]:
    return {name for used in kata.techniques.values() for name in used}


def _unexplained(reference: Solution) -> Iterator[str]:
    explanation = read_explanation(reference.docstring)
    if not explanation:
        yield _why_unreadable(reference.docstring)
        return
    if len(explanation.title) > MAX_TITLE_LENGTH or explanation.title.endswith("."):
        yield f"its title must fit {MAX_TITLE_LENGTH} characters, with no full stop."
    if len(explanation.idea.split()) < MIN_WORDS_OF_IDEA:
        yield f"its idea needs at least {MIN_WORDS_OF_IDEA} words."
    for row in reference.whiteboard_code.splitlines():
        # LeetCode's own signatures can be too long to fit.
        if len(row) > MAX_CODE_WIDTH and not row.lstrip().startswith("def "):
            yield f"this line is over {MAX_CODE_WIDTH} columns: {row.strip()}"


def _why_unreadable(docstring: str) -> str:
    for complexity in _COMPLEXITY.finditer(docstring):
        if ":" not in complexity[0]:
            return f"a colon is missing before the reason in `{' '.join(complexity[0].split())}`"
    return "its docstring needs a title, the idea, `Time O(…): why.` and `Space O(…): why.`"


def unproved_requests(kata: Kata) -> Iterator[str]:
    proofs = {proof.name: proof for proof in solutions.flawed(kata, "request")}
    for request in kata.requests:
        if not requests.breaks(kata, request, proofs[request.name]):
            yield f"request/{request.name} does not get its note."
        breakers = [
            reference.name
            for reference in solutions.references(kata)
            if requests.breaks(kata, request, reference)
        ]
        if set(breakers) != set(request.ignored_by):
            yield f"The request {request.name} needs ignored_by={breakers}."
