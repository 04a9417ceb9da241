"""Your answers match code that looks only at paths through the root.
What if the root's value is so low that it is best avoided?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        def gain(node: TreeNode | None) -> int:
            if not node:
                return 0
            return max(0, node.val + max(gain(node.left), gain(node.right)))

        return gain(root.left) + root.val + gain(root.right)
