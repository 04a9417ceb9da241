"""What a candidate may ask about the input, and what an input can have of each."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from harness.problem.definition import Kata
from harness.problem.entries.entry import Args
from harness.shapes.calls import Calls

_LENGTH = r"len\(|\.length|\bnodes\b|\bcalls\b|\b(rows|columns|digits)\b"
_COMPARISON = r"[≤<≥>]|^\S+ ==? |\bat most \d|\bin the range\b"


def leaves(value: Any) -> Iterator[Any]:
    waiting = [value]
    while waiting:
        if isinstance(item := waiting.pop(), list):
            waiting += item
        elif item is not None:
            yield item


def _is_empty(value: Any) -> bool:
    return value in ([], "")


def _has_a_negative(value: Any) -> bool:
    return any(type(leaf) in (int, float) and leaf < 0 for leaf in leaves(value))


def _has_repeats(value: Any) -> bool:
    items = value if isinstance(value, list | str) else []
    texts = [repr(item) for item in items if item is not None]
    return len(set(texts)) < len(texts)


def _is_unsorted(value: Any) -> bool:
    try:
        return isinstance(value, list) and value != sorted(value)
    except TypeError:
        return False


class Topic(NamedTuple):
    label: str
    # Patterns for a question about it, and for a constraint that answers one.
    question: str
    constraint: str
    # What an argument can have, and that in words.
    trait: Callable[[Any], bool] | None = None
    can: str = ""
    has: str = ""
    # What to say where no argument has it, unless a constraint matches the pattern that allows it.
    never: str = ""
    allowed: str = ""


TOPICS = {
    "empty": Topic(
        "empty input",
        r"empty|\bnull\b|\bnone\b|at least one|\b(zero|0|no)[ -](length|items|nodes|elements)",
        rf"empty|^0 (≤|<=) [^≤<]*({_LENGTH})|^\d+ (≤|<=) (len\(\w+\)|\w+\.length|nodes in \w+) ",
        _is_empty,
        "can be empty",
        "has something empty",
        "It is never empty.",
        r"^0 |empty",
    ),
    "repeats": Topic(
        "repeats",
        r"repeat|dup|distinct|unique|twice|\bequal\b|more than once"
        r"|\bsame (value|number|item|element)",
        r"no two\b|distinct|unique|repeat|duplicat|\b(once|twice)\b|different|strictly|permutation",
        _has_repeats,
        "can have repeats",
        "has repeats",
    ),
    "negatives": Topic(
        "negatives",
        r"\bneg|positive|range(?! of [nm]\b)|\bzeroe?s?\b(?![ -](length|items|nodes|elements))"
        r"|overflow|\bsign|< ?0"
        r"|(big|large|small|max|bound|limit)\w* .*\b(values?|numbers|elements?|integers?)\b"
        r"(?!.*\b(there|have)\b)|^values?\W*$",
        rf"^(?!.*({_LENGTH})).*({_COMPARISON})|negative|positive",
        _has_a_negative,
        "can go below zero",
        "has a negative number",
        "No number is negative.",
        r"-|negative",
    ),
    "order": Topic(
        "order",
        r"sort|order|ascending|descending|increasing|decreasing|\bbst\b|search tree",
        r"sorted|\border\b|ascending|descending|increas|decreas|\bris(es?|ing)\b|search tree"
        r"|before the next|after the one before",
        _is_unsorted,
        "need not be sorted",
        "is out of order",
    ),
    "characters": Topic(
        "characters",
        r"\bchars?\b|character|letter|(upper|lower) ?case|case.sens|unicode|ascii|alphabet|spaces"
        r"|\ba ?(-|to) ?z\b|punctuation|symbols|digits",
        r"has only|consists? (only )?of|letters|characters|ASCII",
    ),
    "size": Topic(
        "sizes",
        r"size|how (big|large|long|many|deep|wide)|range of [nm]\b|"
        r"length|bound|limit|constraint|\bmax|scale|huge",
        rf"^(?=.*({_LENGTH})).*({_COMPARISON})|^[-\d][^≤<]* (≤|<=?) \w+ (≤|<=?) ",
    ),
}


def topics_in(question: str) -> list[str]:
    text = question.lower()
    found = [name for name, topic in TOPICS.items() if re.search(topic.question, text)]
    # These ask what to do, and an answer about the input would mislead.
    if re.search(r"\b(re-?)?use\b|^(?!.*\b(if|when)\b).*\b(output|result|answer|return)", text):
        return [name for name in found if name not in ("repeats", "order")]
    return found


def arguments_with(kata: Kata, topic: str, args: Args) -> set[str]:
    """Returns the names of the arguments that have the topic's trait."""
    trait, names = TOPICS[topic].trait, set()
    for (name, shape), value in zip(kata.entry.params.items(), args):
        if isinstance(shape, Calls):
            # Of a list of calls, only the values that they are given mean anything here.
            name, value = "the calls' arguments", [call[1:] for call in value if call[1:]]
            applies = topic in ("repeats", "negatives")
        else:
            # The order of a tree's or a grid's written form says nothing, nor do equal rows.
            is_drawn = shape.figure in ("grid", "graph") or (shape.figure, topic) == (
                "tree",
                "order",
            )
            applies = shape.passed and not (is_drawn and topic in ("order", "repeats"))
        if trait and applies and trait(value):
            names.add(name)
        elif (
            topic == "empty" and applies and isinstance(value, list) and any(map(_is_empty, value))
        ):
            names.add(f"an item of {name}")
    return names
