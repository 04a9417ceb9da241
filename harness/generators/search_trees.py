"""What makes an answer right where any search tree of certain values will do."""

from collections import Counter
from itertools import pairwise

from harness.problem.entries.entry import Args
from harness.shapes.trees import Levels, in_order, root_of, values_of


def fault_in_search_tree(args: Args, expected: Levels, got: Levels) -> str | None:
    """A checker: `got` must be a search tree of the values in `expected`, in any shape."""
    wanted, held = set(values_of(expected)), Counter(values_of(got))
    if missing := wanted - held.keys():
        return f"The tree should hold {min(missing)}, and does not."
    if extra := held.keys() - wanted:
        return f"The tree holds {min(extra)}, and should not."
    if repeated := [value for value, count in held.items() if count > 1]:
        return f"The tree holds {repeated[0]} more than once."
    for left, right in pairwise(in_order(root_of(got))):
        if left.val > right.val:
            return f"It is not a search tree: {left.val} lies to the left of {right.val}."
    return None
