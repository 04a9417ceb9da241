"""Sentences about the order of a class's calls."""

import re

from harness.pasting.constraints.call_rules import ADDS, NotOnEmpty, Rising
from harness.pasting.constraints.facts import Facts
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.phrases import Wordings
from harness.pasting.constraints.prose import says

WORDINGS = Wordings()
reads = WORDINGS.reads
_RISING = "(increasing|non-decreasing|chronological|ascending)"


def _named(names: list[str], text: str) -> tuple[str, ...]:
    return tuple(name for name in names if re.search(rf"\b{name.split('_in_')[0]}s?\b", text))


@reads("The timestamps of set are strictly increasing.", f"(?=.*{_RISING})<rest>")
def _rising(words: Vocabulary, rest: str) -> Facts:
    types = {name: kind for names in words.methods.values() for name, kind in names.items()}
    numbers = [name for name, kind in types.items() if kind == "int"]
    clocks = tuple(name for name in numbers if says("^t$|time", name))
    names = _named(numbers, rest) or clocks
    if len({name.split("_in_")[0] for name in names}) != 1 or says(r"\b(not|return|if)\b", rest):
        raise NotUnderstood
    methods = _named([*words.methods], rest)
    return [Rising(names, methods, is_strict=says("strictly", rest))]


@reads(
    "Methods pop and top will always be called on non-empty stacks.",
    "<rest> is called (on|with|when) ...(non-empty|not empty)...",
)
@reads(
    "There will be at least one element in the stack when pop is called.",
    r"there is at least one (element|item|number|value) in [data ]\w+ (when|before) <rest>",
)
@reads("All the calls to pop and peek are valid.", "calls to <rest> is valid")
def _not_on_empty(words: Vocabulary, rest: str) -> Facts:
    methods = _named([*words.methods], rest)
    # With an argument, a call may be invalid in other ways.
    if not methods or any(words.methods[name] for name in methods):
        raise NotUnderstood
    if not any(map(ADDS.match, words.methods)):
        raise NotUnderstood
    return [NotOnEmpty(methods)]
