"""Sentences about the order of a class's calls."""

import re

from harness.pasting.constraints.call_rules import ADDS, NotOnEmpty, Rising, WhileItLasts
from harness.pasting.constraints.facts import Facts
from harness.pasting.constraints.formulas import NotUnderstood, Vocabulary
from harness.pasting.constraints.phrases import Wordings
from harness.pasting.constraints.prose import says
from harness.pasting.constraints.terms import EACH, AccessPath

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


@reads("All the calls to next and peek are valid.", r"calls (to|of) ...\bnext\b... is valid")
@reads("You may assume that next() calls will always be valid.", r"next[\(\)] calls (is|be) valid")
@reads(
    "There will be at least a next number in the traversal when next() is called.",
    r"[that is, ]there is at least (a|one) next \w+ ...when next[\(\)] is called",
)
@reads("next is called only while an item is left.", "next... is called while an item is left")
def _while_it_lasts(words: Vocabulary) -> Facts:
    """Any other method or argument may change how many items there are."""
    is_plain = {"next", "hasNext"} <= words.methods.keys() <= {"next", "hasNext", "peek"}
    if not is_plain or any(words.methods.values()) or len(words.constructor) != 1:
        raise NotUnderstood
    ((name, kind),) = words.constructor.items()
    depth = {"list[int]": 1, "TreeNode": 1, "ListNode": 1, "list[list[int]]": 2}.get(kind)
    if not depth:
        raise NotUnderstood
    return [WhileItLasts(AccessPath(name, (EACH,) * depth))]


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
