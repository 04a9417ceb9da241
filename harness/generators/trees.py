"""Large binary trees for worst cases, and near misses of small ones."""

from functools import partial

from harness.generators.long_lists import Then, nothing_more
from harness.problem.case import Builder, Worst
from harness.problem.entries.entry import Args
from harness.shapes.dice import Dice
from harness.shapes.numbers import Int
from harness.shapes.trees import Lean, Levels, Tree, in_order, tree_of
from harness.worker.codecs.trees import tree_levels, tree_nodes
from harness.worker.nodes import TreeNode

_DESCRIPTIONS: dict[Lean, str] = {
    "random": "a large, uneven tree",
    "balanced": "a large, bushy tree",
    "left": "a long chain of left children",
    "right": "a long chain of right children",
    "zigzag": "a long chain that zigzags",
}


def any_tree(value: Int, lean: Lean) -> Builder:
    """Builds a sole argument: a tree whose values range over the whole of `value`."""
    return lambda dice, size: (tree_of(dice, dice.ints(size, value.low, value.high), lean),)


def increasing(dice: Dice, count: int, value: Int) -> list[int]:
    """Returns two or more values for a search tree, from one end of the range to the other."""
    return [value.low, *sorted(dice.distinct(count - 2, value.low + 1, value.high - 1)), value.high]


def lookalike(dice: Dice, levels: Levels, value: Int) -> Levels:
    """Returns a tree one edit away from a non-empty one. Now and then it is the same tree."""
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
        return tree_of(dice, [visited.val for visited in in_order(root)])
    elif edit == "cut" and (child := getattr(node, side)):
        setattr(node, side, dice.choice((child.left, child.right)))
    else:
        added = TreeNode(dice.choice((node.val, value.random(dice, 1))))
        setattr(added, side, getattr(node, side))
        setattr(node, side, added)
    return tree_levels(root)


def _similar(dice: Dice, original: int, value: Int) -> int:
    """Returns another value that is close in size, or in how it is written."""
    digits = abs(original)
    close = (original - 1, original + 1, -original, int(f"1{digits}"), original * 10, digits % 10)
    return dice.choice([n for n in close if n != original and value.low <= n <= value.high])


def large_trees(shape: Tree, *leans: Lean, then: Then = nothing_more, size: int = 0) -> list[Worst]:
    """Returns a worst case for each lean, where the tree is the first argument."""

    def build(lean: Lean, dice: Dice, count: int) -> Args:
        sample = dice.distinct if shape.distinct else dice.ints
        values = sample(count, shape.value.low, shape.value.high)
        levels = tree_of(dice, sorted(values) if shape.search else values, lean)
        return levels, *then(dice, levels)

    return [
        Worst(_DESCRIPTIONS[lean], partial(build, lean), size or shape.max_nodes) for lean in leans
    ]
