"""Your answers match code that goes left from a value which is too small.
On which side of a node are the larger values?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        def total(node: TreeNode | None) -> int:
            if not node:
                return 0
            if node.val < low:
                return total(node.left)
            if node.val > high:
                return total(node.right)
            return node.val + total(node.left) + total(node.right)

        return total(root)
