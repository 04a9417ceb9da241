"""Infers names and types that no stub gives, from the examples and the statement."""

import keyword
import re
from collections.abc import Sequence
from typing import Any

from harness.errors import BadInput
from harness.pasting.constraints.prose import says

MAX_NAME_WORDS = 4
_USUAL_NAMES = {"int": "n", "float": "x", "str": "s", "bool": "flag", "list[str]": "words"}
_TREE_NAME, _LIST_NAME = r"^(root|tree)|Root$|^[pq]$", r"^(head|l(ist)?\d)"


def type_of(values: Sequence[Any]) -> str:
    """Returns the one type that all the values have. Empty lists say nothing, and hold ints."""
    kinds = {type(value) for value in values if value is not None}
    if kinds == {list}:
        return f"list[{type_of([item for items in values for item in items or ()])}]"
    if kinds == {int, float}:
        return "float"
    if len(kinds) > 1 or dict in kinds:
        names = " and ".join(sorted(kind.__name__ for kind in kinds))
        raise BadInput(
            f"The examples have {names} in one place, which `kata add` has no type for. Write "
            "them as numbers, strings, or lists with items of one type."
        )
    return kinds.pop().__name__ if kinds else "int"


def parameter_type(name: str, values: Sequence[Any], statement: str) -> str:
    """A tree or a linked list is written as a list, so only names and words tell them apart."""
    kind = type_of(values)
    if kind != "list[int]":
        return kind
    is_tree = says(r"\bbinary (search )?trees?\b|\bBST\b", statement)
    if name == "root" or (is_tree and (not name or says(_TREE_NAME, name))):
        return "TreeNode"
    is_linked = says(r"\blinked[ -]lists?\b", statement)
    if name == "head" or (is_linked and (not name or says(_LIST_NAME, name))):
        return "ListNode"
    return "TreeNode" if any(None in items for items in values if items) else kind


def result_type(values: Sequence[Any], parameters: Sequence[str], statement: str) -> str:
    if all(value is None for value in values):
        return "None"
    kind = type_of(values)
    if kind != "list[int]":
        return kind
    task = " ".join(re.findall(r"(?i)\breturn\b[^.]*", statement))
    gives_values = says(r"\breturn (\w+ ){0,3}(values?|list of)\b|\b(array|traversal)\b", task)
    if "ListNode" in parameters and not gives_values:
        return "ListNode"
    has_gaps = any(None in items for items in values if items)
    gives_a_tree = says(r"\breturn (its|the|a) (\w+ ){0,2}(root\b|tree($|,| return))", task)
    return "TreeNode" if has_gaps or gives_a_tree else kind


def parameter_names(labels: Sequence[str | None], kinds: Sequence[str]) -> list[str]:
    """Returns the labels, with a usual name for each value that has none."""
    names: list[str] = []
    for label, kind in zip(labels, kinds):
        usual = {"TreeNode": "root", "ListNode": "head", "list[int]": "nums", **_USUAL_NAMES}
        name = stem = label or usual.get(kind, "rows")
        if keyword.iskeyword(name) or name == "self":
            name = f"{name}_"
        while name in names:
            name = f"{stem}{len(names) + 1}" if name == stem else f"{name}_"
        names.append(name)
    return names


def method_name(title: str) -> str:
    first, *others = re.findall(r"[a-z][a-z\d]*", title.lower()) or ["solve"]
    name = first + "".join(word.title() for word in others)
    return "solve" if len(others) >= MAX_NAME_WORDS or keyword.iskeyword(name) else name
