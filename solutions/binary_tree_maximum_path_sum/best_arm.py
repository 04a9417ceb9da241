"""A path is its highest node and two arms. Only one arm can be passed upwards.

Time O(n), space O(h), where h is the height.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val if root else 0

        def arm(node: TreeNode | None) -> int:
            """The best sum that starts at node and only goes down."""
            nonlocal best
            if not node:
                return 0
            left = max(arm(node.left), 0)
            right = max(arm(node.right), 0)
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        arm(root)
        return best
