"""What a kata is. A definition imports its vocabulary from here."""

from harness.spec.definition import Case, Growth, Hints, Kata, Rule, Worst
from harness.spec.dice import Dice
from harness.spec.entries import Args, Design, Method, RoundTrip
from harness.spec.linked import Graph, LinkedList, TailLink, adjacency
from harness.spec.lists import Board, Grid, Interval, List
from harness.spec.shapes import (
    ALPHANUMERIC,
    DIGITS,
    LATIN_1,
    LETTERS,
    LOWERCASE,
    PRINTABLE,
    UPPERCASE,
    Alphabet,
    Bool,
    Char,
    Float,
    Int,
    Text,
)
from harness.spec.trees import Levels, NodeOfTree, Tree, in_order, root_of, tree_of, values_of

__all__ = [
    "ALPHANUMERIC",
    "DIGITS",
    "LATIN_1",
    "LETTERS",
    "LOWERCASE",
    "PRINTABLE",
    "UPPERCASE",
    "Alphabet",
    "Args",
    "Board",
    "Bool",
    "Case",
    "Char",
    "Design",
    "Dice",
    "Float",
    "Graph",
    "Grid",
    "Growth",
    "Hints",
    "Int",
    "Interval",
    "Kata",
    "Levels",
    "LinkedList",
    "List",
    "Method",
    "NodeOfTree",
    "RoundTrip",
    "Rule",
    "TailLink",
    "Text",
    "Tree",
    "Worst",
    "adjacency",
    "in_order",
    "root_of",
    "tree_of",
    "values_of",
]
