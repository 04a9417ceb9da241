"""Your answers match code that gives up at any node outside the range.
Can a node that is too small have a larger one under it?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        if not root or not low <= root.val <= high:
            return 0
        left = self.rangeSumBST(root.left, low, high)
        return root.val + left + self.rangeSumBST(root.right, low, high)
