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
    from harness.shapes.hidden_apis import (
        Acquaintances,
        BadVersion,
        HiddenMatrix,
        Mountain,
        PickedNumber,
    )
    from harness.shapes.joined_lists import JoinedList, NodeOfLists, SharedTail
    from harness.shapes.linked_lists import LinkedList, RandomList, TailLink
    from harness.shapes.linked_trees import NextLevels, NextTree, NodeOfParentTree, ParentTree
    from harness.shapes.lists import Interval, List, Record
    from harness.shapes.multilevel_lists import DoublyLinkedList, MultilevelList, written_levels
    from harness.shapes.nested_integers import Nested, NestedList, UnwrappedInt
    from harness.shapes.numbers import Bool, Float, Int, Truthy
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
        level_widths,
        root_of,
        tree_of,
        values_of,
    )
    from harness.shapes.unordered import Unordered
    from harness.worker.codecs.multilevel_lists import Level

# The commonest first.
_MODULES = (
    *("numbers", "dice", "strings", "lists", "calls", "unordered", "choices", "grids", "edges"),
    *("trees", "linked_lists", "graphs", "hidden_apis", "quad_trees", "linked_trees"),
    *("nested_integers", "multilevel_lists", "joined_lists"),
)
__all__ = [
    "ALPHANUMERIC",
    "DIGITS",
    "LATIN_1",
    "LETTERS",
    "LOWERCASE",
    "PRINTABLE",
    "UPPERCASE",
    "Acquaintances",
    "Alphabet",
    "BadVersion",
    "Board",
    "Bool",
    "Char",
    "Dice",
    "DoublyLinkedList",
    "Edge",
    "EdgeList",
    "Edges",
    "Float",
    "Graph",
    "Grid",
    "HiddenMatrix",
    "Int",
    "Interval",
    "JoinedList",
    "Lean",
    "Level",
    "Levels",
    "LinkedList",
    "List",
    "Mountain",
    "MultilevelList",
    "Nested",
    "NestedList",
    "NextLevels",
    "NextTree",
    "NodeOfLists",
    "NodeOfParentTree",
    "NodeOfTree",
    "OneOf",
    "ParentTree",
    "PickedNumber",
    "QuadTree",
    "RandomList",
    "Record",
    "SharedTail",
    "TailLink",
    "Text",
    "Tree",
    "Truthy",
    "Unordered",
    "UnwrappedInt",
    "WrittenCall",
    "adjacency",
    "in_order",
    "in_phases",
    "level_widths",
    "root_of",
    "tree_of",
    "values_of",
    "written_levels",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports a shape when it is asked for, since all of them would slow every command."""
        for module in _MODULES if name in __all__ else ():
            if hasattr(found := import_module(f"{__name__}.{module}"), name):
                return getattr(found, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
