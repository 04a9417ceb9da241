"""Your answers match code that counts only values strictly between low and high.
What does the statement say about a value that equals one of them?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        if not root:
            return 0
        own = root.val if low < root.val < high else 0
        left = self.rangeSumBST(root.left, low, high)
        return own + left + self.rangeSumBST(root.right, low, high)
