"""Depth-first search with bounds

Instead of checking each node against everything below it, check it against
everything above. An ancestor is a ceiling for all of its left subtree, and a
floor for all of its right. Only the tightest of each matters, so two numbers,
low and high, stand for all the ancestors. A value must lie strictly between
them. Going left, it becomes the new high, and going right, the new low. The
root has no limits, so it starts with infinities, which no value can equal.

      8        8 is between -inf and inf
     ╱
    3          3 is between -inf and 8
     ╲
      9        9 is not between 3 and 8, though it suits its parent

Time O(n), for n nodes: each is checked once, against two numbers.
Space O(h), for a tree of height h: the call stack holds one call for each
level.
"""

from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node: TreeNode | None, low: float, high: float) -> bool:
            if not node:
                return True
            return (
                low < node.val < high
                and fits(node.left, low, node.val)
                and fits(node.right, node.val, high)
            )

        return fits(root, -inf, inf)
