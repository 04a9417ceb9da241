"""Gives a list of generated items the traits that chance would seldom bring about."""

from collections.abc import Collection
from typing import Any

from harness.pasting.traits import NO_PARENT, Kind
from harness.shapes.dice import Dice

DISTINCT: set[Kind] = {"distinct", "strictly rising", "strictly falling", "search tree"}
DISTINCT_PAIRS: set[Kind] = {"distinct pairs", "distinct pairs either way"}
_RISING: set[Kind] = {"rising", "strictly rising", "search tree"}
_FALLING: set[Kind] = {"falling", "strictly falling"}


def arrange(dice: Dice, items: list[Any], kinds: Collection[Kind]) -> None:
    if "parents" in kinds:
        items[:] = [dice.randrange(node) if node else NO_PARENT for node in range(len(items))]
    if "acyclic" in kinds:
        items[:] = [[*sorted(row[:2]), *row[2:]] for row in items if row[0] != row[1]]
    if _RISING.intersection(kinds):
        items.sort()
    if _FALLING.intersection(kinds):
        items.sort(reverse=True)
    if "no leading zero" in kinds and len(items) > 1 and items[0] in (0, "0"):
        items[0] = 1 if items[0] == 0 else "1"
    if "single spaces" in kinds:
        _close_gaps(dice, items)


def join_as_tree(dice: Dice, edges: list[list[int]], first_node: int) -> None:
    """Rewires the edges into a tree. Each leads from an earlier node, which suits rooted trees."""
    for node, edge in enumerate(edges, first_node + 1):
        edge[:2] = dice.randrange(first_node, node), node


def _close_gaps(dice: Dice, text: list[str]) -> None:
    letters = [character for character in text if character != " "]
    for at, character in enumerate(text):
        if letters and character == " " and (at in (0, len(text) - 1) or text[at - 1] == " "):
            text[at] = dice.choice(letters)
