"""Bounds for what no constraint bounds, which keep generated inputs much like the examples.

They never rule out an input that the learner types.
"""

import math
import string
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

from harness.pasting.constraints.facts import Fact
from harness.pasting.constraints.model import Model
from harness.pasting.constraints.prose import says
from harness.pasting.constraints.terms import EACH, AccessPath, Relation, Term
from harness.pasting.constraints.traits import Trait

# The right way may be exponential.
MIN_LONGEST = 8
# A problem may need two or three items, and not say so.
MAX_SHORTEST = 3
MAX_RECORD_WIDTH = 4
# Items that all stay within the first may be codes, as for land and water. Others reach the second.
MAX_CODE, MIN_GREATEST = 2, 9
# With so many of a class in the examples, the rest of it is taken to be allowed too.
MIN_OF_A_CLASS = 4
_CLASSES = {
    "lowercase letters": string.ascii_lowercase,
    "uppercase letters": string.ascii_uppercase,
    "digits": string.digits,
}
Assumption = tuple[str, list[Fact]]


def assumptions(model: Model) -> dict[str, list[Fact]]:
    """Returns each as a sentence, with its facts. Every example keeps to them all."""
    guesses = [guess for gap in model.gaps for guess in _for_gap(model, gap)]
    guesses += [_relation(*parts) for parts in _between_gaps(model)]
    return {text: facts for text, facts in guesses if model.examples_keep(facts)}


def formatted_strings(model: Model) -> list[str]:
    """Returns the strings with no stated alphabet that seem to have a grammar, as "1 + 2" has."""
    names = []
    for gap in (gap for gap in model.gaps if model.type_at(gap) == "char"):
        has_signs = set(string.punctuation).intersection(model.seen_at(gap))
        has_words = any(map(str.isalnum, model.seen_at(gap)))
        are_cells = all(len(text) == 1 for text in model.seen_at(_outer(gap)))
        names += [gap.name] if has_signs and has_words and not are_cells else []
    return names


def _outer(path: AccessPath) -> AccessPath:
    return path._replace(steps=path.steps[:-1])


def _relation(left: Term, comparison: str, right: Term) -> Assumption:
    return f"{left} {comparison} {right}", [Relation(left, comparison, right)]


def _between(low: float, path: AccessPath, high: float) -> Assumption:
    return f"{low} <= {path} <= {high}", [Relation(low, "<=", path), Relation(path, "<=", high)]


def _for_gap(model: Model, path: AccessPath) -> Iterator[Assumption]:
    seen = model.seen_at(path)
    if model.type_at(path) == "char":
        yield _alphabet(path, seen)
        if " " in seen:
            words = _outer(path)
            yield f"{words} has single spaces, between words", [Trait(words, "single spaces")]
        return
    is_inner_length = path.is_length and path.steps
    if is_inner_length and (widths := set(seen)) and len(widths) == 1:
        is_text = model.type_at(path._replace(is_length=False)) == "str"
        is_a_record = not is_text and not model.vocabulary.is_grid(path.name)
        if seen[0] <= (MAX_RECORD_WIDTH if is_a_record else 1) and (len(seen) > 1 or is_a_record):
            yield _relation(path, "==", seen[0])
            return
    yield _length(model, path, seen) if path.is_length else _number(model, path, seen)
    is_a_table = model.type_at(AccessPath(path.name, (EACH,))) != "str" or model.vocabulary.is_grid(
        path.name
    )
    if is_inner_length and len(path.steps) == 1 and is_a_table:
        rows = AccessPath(path.name)
        yield f"All the rows of {rows} have the same length", [Trait(rows, "equal rows")]


def _length(model: Model, path: AccessPath, seen: list[int]) -> Assumption:
    may_be_empty = says(r"\b(may|might|can|could) be empty|possibly empty", model.spec.statement)
    usual = 0 if may_be_empty and not path.steps else MAX_SHORTEST
    low = model.bounds(path)[0] or min([usual, *seen])
    return _between(low, path, max([MIN_LONGEST, low, *seen]))


def _number(model: Model, path: AccessPath, seen: list[float]) -> Assumption:
    (low, high), text = model.bounds(path), model.spec.statement
    if not math.isfinite(high):
        are_codes = path.steps and seen and max(seen) <= MAX_CODE
        high = max([low + 1, *seen, 1 if are_codes else MIN_GREATEST])
    if not math.isfinite(low):
        may_be_negative = says(r"(?<!non-)(?<!no )(?<!not )\bnegative", text) and path.steps
        usual = -abs(high) if may_be_negative else 0 if says("non-negative|zero", text) else 1
        low = min([usual, high, *seen])
    return _between(low, path, high)


def _alphabet(path: AccessPath, seen: list[Any]) -> Assumption:
    letters, names = sorted(set(seen)) or list(string.ascii_lowercase), []
    others = letters
    for name, members in _CLASSES.items():
        if len(set(members).intersection(letters)) >= MIN_OF_A_CLASS:
            names.append(name)
            others = [letter for letter in others if letter not in members]
    choices = (*"".join(_CLASSES[name] for name in names), *others)
    listed = ", ".join([*names, *map(repr, others)])
    return f"{_outer(path)} consists of {listed}", [Trait(path, "one of", choices)]


def _between_gaps(model: Model) -> Iterator[tuple[Term, str, Term]]:
    """Yields what is often left unsaid, such as that k is no more than the number of items."""
    numbers = [gap for gap in model.gaps if model.type_at(gap) == "int" and not gap.is_length]
    scalars = [path for path in numbers if not path.steps]
    lengths = [
        AccessPath(name).length
        for name in model.spec.methods[0].parameters
        if model.type_at(AccessPath(name).length)
    ]
    for one, other in product(lengths[:1], lengths[1:]):
        are_lists = model.type_at(one._replace(is_length=False)) == model.type_at(
            other._replace(is_length=False)
        )
        if are_lists and one in model.gaps and model.spec.types[one.name] == "list[int]":
            yield one, "==", other
    for scalar in scalars:
        if scalar.name in ("k", "m", "window", "size", "width"):
            yield from ((scalar, "<=", length) for length in lengths[:1])
        if scalar.name in ("i", "j", "index", "start", "left", "right", "pos"):
            yield from ((scalar, "<", length) for length in lengths[:1])
    for low, high in pairwise(scalars):
        if high.name in ("right", "high", "hi", "end", "upper", "r", "b", "j"):
            yield low, "<=", high
    count = next((path for path in scalars if path.name == "n" or "num" in path.name), None)
    for path in numbers:
        if len(path.steps) == 2 and not model.vocabulary.is_grid(path.name):
            yield from _of_a_pair(model, _outer(path), count)
        elif count and not path.steps and path.name in ("src", "dst", "source", "destination"):
            yield path, "<", count


def _of_a_pair(
    model: Model, row: AccessPath, count: AccessPath | None
) -> Iterator[tuple[Term, str, Term]]:
    first, second = row.inner(0), row.inner(1)
    if count:
        yield first, "!=", second
        for end in (first, second):
            is_below = model.examples_keep([Relation(end, "<", count)])
            yield end, "<" if is_below and 0 in model.seen_at(row.inner()) else "<=", count
    elif "point" not in row.name:
        is_strict = model.examples_keep([Relation(first, "<", second)])
        yield first, "<" if is_strict else "<=", second
