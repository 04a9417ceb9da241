"""Answers a candidate's questions about the input, from the constraints and from legal inputs."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from harness.problem.definition import Kata
from harness.problem.entries.entry import Args
from harness.problem.suite import small_cases
from harness.shapes.calls import Calls
from harness.text import listed

_LENGTH = r"len\(|\.length|\bnodes\b|\bcalls\b|\b(rows|columns|digits)\b"
_COMPARISON = r"[≤<≥>]|^\S+ ==? |\bat most \d|\bin the range\b"


def _leaves(value: Any) -> Iterator[Any]:
    waiting = [value]
    while waiting:
        if isinstance(item := waiting.pop(), list):
            waiting += item
        elif item is not None:
            yield item


def _is_empty(value: Any) -> bool:
    return value in ([], "")


def _has_a_negative(value: Any) -> bool:
    return any(type(leaf) in (int, float) and leaf < 0 for leaf in _leaves(value))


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
        r"\bneg|positive|range|\bzeroe?s?\b(?![ -](length|items|nodes|elements))"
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
        r"sort|^(?!.*\b(output|result|answer|return)).*order"
        r"|ascending|descending|increasing|decreasing|\bbst\b|search tree",
        r"sorted|\border\b|ascending|descending|increas|decreas|\bris(es?|ing)\b|search tree",
        _is_unsorted,
        "need not be sorted",
        "is out of order",
    ),
    "characters": Topic(
        "characters",
        r"\bchars?\b|character|letter|(upper|lower) ?case|case.sens|unicode|ascii|alphabet|spaces"
        r"|punctuation|symbols|digits",
        r"has only|consists? (only )?of|letters|characters|ASCII",
    ),
    "size": Topic(
        "sizes",
        r"size|how (big|large|long|many|deep|wide)|range of [nm]\b|"
        r"length|bound|limit|constraint|\bmax|scale|huge",
        rf"^(?=.*({_LENGTH})).*({_COMPARISON})|^\S+ (≤|<=) \w+ (≤|<=) \S+$",
    ),
}


def topics_in(question: str) -> list[str]:
    text = question.lower()
    return [name for name, topic in TOPICS.items() if re.search(topic.question, text)]


def _constraints_on(kata: Kata, topic: str) -> list[str]:
    return [text for text in kata.constraints() if re.search(TOPICS[topic].constraint, text)]


def known_constraints(kata: Kata, asked: Collection[str]) -> list[str]:
    """A promise that none of the usual questions would bring out is stated unasked."""
    hidden = {text for topic in TOPICS for text in _constraints_on(kata, topic)}
    hidden -= {text for topic in asked if topic in TOPICS for text in _constraints_on(kata, topic)}
    return [text for text in kata.constraints() if text not in hidden]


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


class Interviewer:
    def __init__(self, kata: Kata) -> None:
        # What is generated for a pasted problem rests on guesses, and proves nothing legal.
        cases = small_cases(kata) if kata.is_shipped else kata.examples
        self._kata, self._inputs = kata, [case.args for case in cases]

    def _possible(self, topic: str) -> list[str]:
        found = (arguments_with(self._kata, topic, args) for args in self._inputs)
        return sorted(set[str]().union(*found))

    def applies(self, topic: str) -> bool:
        """Whether the question makes sense of this input at all."""
        if topic == "size" or _constraints_on(self._kata, topic):
            return True
        values = [value for args in self._inputs for value in args]
        kinds = {type(leaf) for value in values for leaf in _leaves(value)}
        if topic in ("negatives", "characters"):
            return bool(kinds & ({int, float} if topic == "negatives" else {str}))
        return any(isinstance(value, list | str) for value in values)

    def matters(self, topic: str) -> bool:
        """Whether the answer tells something."""
        if _constraints_on(self._kata, topic):
            return True
        # That letters repeat, or that words are in no order, goes without saying.
        shapes = self._kata.entry.params
        return any(
            "int" in shapes[name].annotation or shapes[name].has_int_nodes
            for name in self._possible(topic)
            if name in shapes
        )

    def answer(self, name: str) -> str:
        topic, facts = TOPICS[name], _constraints_on(self._kata, name)
        names, sentences = self._possible(name), []
        if names and not (name == "order" and facts):
            sentences.append(f"{listed(names)} {topic.can}.")
        elif topic.never and facts and self._kata.is_shipped:
            is_allowed = any(re.search(topic.allowed, fact) for fact in facts)
            sentences += [] if is_allowed else [topic.never]
        sentences += [f"{'; '.join(fact.rstrip('.') for fact in facts)}."] if facts else []
        if sentences:
            return " ".join(sentences)
        if self.applies(name):
            return f"On {topic.label}, there is only what the statement says."
        return f"The question of {topic.label} does not come up with this input."
