"""What the docstring of a reference says: its title, its idea and its complexity."""

import re
from typing import NamedTuple

# Parentheses go three deep in a bound such as O(n log(min(a, b))).
BOUND = r"O\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_PARTS = re.compile(
    rf"""(?P<title>[^\n]+)\n\n
    (?P<idea>.+)\n\n
    Time\ (?P<time>{BOUND})(?P<time_reason>.*:.+)\n
    Space\ (?P<space>{BOUND})(?P<space_reason>.*:.+)""",
    re.DOTALL | re.VERBOSE,
)


class Complexity(NamedTuple):
    """A bound, and a reason that goes on from it, such as ", for n items: one pass"."""

    bound: str
    reason: str


class Explanation(NamedTuple):
    title: str
    idea: str
    time: Complexity
    space: Complexity


def read_explanation(docstring: str) -> Explanation | None:
    if not (parts := _PARTS.fullmatch(docstring)):
        return None
    time, space = (
        Complexity(parts[name], re.sub(r"\s+", " ", parts[f"{name}_reason"]))
        for name in ("time", "space")
    )
    return Explanation(parts["title"], parts["idea"], time, space)
