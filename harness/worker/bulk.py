"""Lines that read or move a whole container each time they run, going by their text."""

import re
from typing import NamedTuple

from harness.worker.events import Site

LONG = 20
_NAME = r"((?:self\.)?\w+)"


class Bulk(NamedTuple):
    words: str
    # What one run costs, in steps of plain code.
    steps: float


# Each pattern's group is the container. The number is the steps that one of its items costs.
_PATTERNS = (
    (rf"\bprint\(.*?\b{_NAME}(?=[,)}}])", "it prints {name}, which has {length:,} items", 1),
    (rf"\bfor [\w, ()]+ in (?:\w+\()*{_NAME}", "it goes through {name}, of {length:,} items", 0.5),
    (rf"\bin {_NAME}\b(?![.(\[])", "`in {name}` scans a {kind} of {length:,} items", 0.2),
    (rf"{_NAME}\.pop\(0\)", "`pop(0)` moves the whole {kind}, of {length:,} items", 0.003),
    (rf"{_NAME}\.insert\(", "`insert` moves the rest of a {kind} of {length:,} items", 0.003),
    (
        rf"{_NAME}\.(?:index|count|remove|find)\(",
        "it searches {name}, a {kind} of {length:,} items",
        0.2,
    ),
    (
        rf"(?:sorted\(|(?=[\w.]+\.sort\()){_NAME}",
        "it sorts from {name}, which has {length:,} items",
        0.4,
    ),
    (
        rf"\b(?:sum|min|max|set|list|tuple|Counter|deepcopy|heapify|join)\({_NAME}(?=[).]|\[[^\]]*:)",
        "it goes through {name}, which has up to {length:,} items",
        0.3,
    ),
    (rf"{_NAME}\[[^\[\]]*:", "a slice copies from {name}, which has {length:,} items", 0.03),
    (rf"{_NAME} \+ ", "`+` copies {name}, which has {length:,} items", 0.03),
)
_HASHED = ("set", "frozenset", "dict", "defaultdict", "Counter", "OrderedDict")


def bulk_of(site: Site, sizes: dict[str, tuple[str, int]]) -> Bulk | None:
    """`sizes` has the type and the length of each container in scope."""
    code = site["source"].partition(" in ")[2] if site["kind"] == "for" else site["source"]
    found = []
    for pattern, words, price in _PATTERNS:
        for name in re.findall(pattern, code):
            kind, length = sizes.get(name, ("", 0))
            is_a_lookup = kind in _HASHED and ("scans" in words or "searches" in words)
            if length >= LONG and not is_a_lookup:
                # The characters of a string are handled many at a time.
                each = price / 30 if kind == "str" and "through" not in words else price
                found.append(Bulk(words.format(name=name, kind=kind, length=length), each * length))
    return max(found, key=lambda bulk: bulk.steps, default=None)
