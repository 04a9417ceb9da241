"""Your answers match code that lets a path fork.
If a path comes down to a node from its parent, how many of its children can it go on to?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        sums = []

        def through(node: TreeNode | None) -> int:
            if not node:
                return 0
            total = node.val + max(through(node.left), 0) + max(through(node.right), 0)
            sums.append(total)
            return total

        through(root)
        return max(sums)
