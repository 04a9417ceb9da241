"""Your answers match code that carries a path on downwards even when that lowers its sum.
Where is a path allowed to stop?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        sums = []

        def arm(node: TreeNode | None) -> int:
            if not node:
                return 0
            left, right = arm(node.left), arm(node.right)
            sums.append(left + node.val + right)
            return node.val + max(left, right)

        arm(root)
        return max(sums)
