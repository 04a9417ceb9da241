"""What a value may be. A definition imports its shapes from here."""

from harness.shapes.dice import Dice
from harness.shapes.edges import Edge, EdgeList, Edges
from harness.shapes.graphs import Graph, adjacency
from harness.shapes.grids import Board, Grid
from harness.shapes.linked_lists import LinkedList, TailLink
from harness.shapes.lists import Interval, List
from harness.shapes.numbers import Bool, Float, Int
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

__all__ = [
    "ALPHANUMERIC",
    "DIGITS",
    "LATIN_1",
    "LETTERS",
    "LOWERCASE",
    "PRINTABLE",
    "UPPERCASE",
    "Alphabet",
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
    "NodeOfTree",
    "TailLink",
    "Text",
    "Tree",
    "adjacency",
    "in_order",
    "root_of",
    "tree_of",
    "values_of",
]
