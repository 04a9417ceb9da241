"""What a value may be. A definition imports its shapes from here."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.shapes.calls import WrittenCall, in_phases
    from harness.shapes.choices import OneOf
    from harness.shapes.dice import Dice
    from harness.shapes.edges import Edge, EdgeList, Edges
    from harness.shapes.graphs import Graph, adjacency
    from harness.shapes.grids import Board, Grid
    from harness.shapes.hidden_apis import BadVersion, Mountain, PickedNumber
    from harness.shapes.linked_lists import LinkedList, RandomList, TailLink
    from harness.shapes.lists import Interval, List, Record
    from harness.shapes.numbers import Bool, Float, Int
    from harness.shapes.quad_trees import QuadTree
    from harness.shapes.strings import (
        ALPHANUMERIC,
        DIGITS,
        LATIN_1,
        LETTERS,
        LOWERCASE,
        PRINTABLE,
        UPPERCASE,
        Alphabet,
        Char,
        Text,
    )
    from harness.shapes.trees import (
        Lean,
        Levels,
        NodeOfTree,
        Tree,
        in_order,
        root_of,
        tree_of,
        values_of,
    )
    from harness.shapes.unordered import Unordered

# The commonest first.
_MODULES = (
    *("numbers", "dice", "strings", "lists", "calls", "unordered", "choices", "grids", "edges"),
    *("trees", "linked_lists", "graphs", "hidden_apis", "quad_trees"),
)
__all__ = [
    "ALPHANUMERIC",
    "DIGITS",
    "LATIN_1",
    "LETTERS",
    "LOWERCASE",
    "PRINTABLE",
    "UPPERCASE",
    "Alphabet",
    "BadVersion",
    "Board",
    "Bool",
    "Char",
    "Dice",
    "Edge",
    "EdgeList",
    "Edges",
    "Float",
    "Graph",
    "Grid",
    "Int",
    "Interval",
    "Lean",
    "Levels",
    "LinkedList",
    "List",
    "Mountain",
    "NodeOfTree",
    "OneOf",
    "PickedNumber",
    "QuadTree",
    "RandomList",
    "Record",
    "TailLink",
    "Text",
    "Tree",
    "Unordered",
    "WrittenCall",
    "adjacency",
    "in_order",
    "in_phases",
    "root_of",
    "tree_of",
    "values_of",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports a shape when it is asked for, since all of them would slow every command."""
        for module in _MODULES if name in __all__ else ():
            if hasattr(found := import_module(f"{__name__}.{module}"), name):
                return getattr(found, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
