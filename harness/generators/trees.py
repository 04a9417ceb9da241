"""Large binary trees for worst cases, and near misses of small ones."""

from harness.problem.definition import Builder
from harness.shapes.dice import Dice
from harness.shapes.numbers import Int
from harness.shapes.trees import Lean, Levels, in_order, tree_of
from harness.worker.nodes import TreeNode, tree_levels, tree_nodes


def any_tree(value: Int, lean: Lean) -> Builder:
    """Builds a sole argument: a tree whose values range over the whole of `value`."""
    return lambda dice, size: (tree_of(dice, dice.ints(size, value.low, value.high), lean),)


def increasing(dice: Dice, count: int, value: Int) -> list[int]:
    """Two or more values for a search tree, from one end of the range to the other."""
    return [value.low, *sorted(dice.distinct(count - 2, value.low + 1, value.high - 1)), value.high]


def lookalike(dice: Dice, levels: Levels, value: Int) -> Levels:
    """A tree that is one edit away from a non-empty one. Now and then it is the same tree."""
    nodes = tree_nodes(levels)
    root, node, side = nodes[0], dice.choice(nodes), dice.choice(("left", "right"))
    edit = dice.choice(("relabel", "relabel", "trade", "turn", "reshape", "cut", "add"))
    if edit == "relabel":
        node.val = _similar(dice, node.val, value)
    elif edit == "trade":
        other = dice.choice(nodes)
        node.val, other.val = other.val, node.val
    elif edit == "turn":
        node.left, node.right = node.right, node.left
    elif edit == "reshape":
        return tree_of(dice, [each.val for each in in_order(root)])
    elif edit == "cut" and (child := getattr(node, side)):
        setattr(node, side, dice.choice((child.left, child.right)))
    else:
        added = TreeNode(dice.choice((node.val, value.random(dice, 1))))
        setattr(added, side, getattr(node, side))
        setattr(node, side, added)
    return tree_levels(root)


def _similar(dice: Dice, original: int, value: Int) -> int:
    """Another value that is close in size, or in how it is written."""
    digits = abs(original)
    close = (original - 1, original + 1, -original, int(f"1{digits}"), original * 10, digits % 10)
    return dice.choice([n for n in close if n != original and value.low <= n <= value.high])
