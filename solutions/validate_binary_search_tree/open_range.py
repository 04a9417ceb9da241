"""Pass down the range in which a subtree's values must lie.

Time O(n), space O(h), where h is the height.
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
