"""Your answers match code that counts the steps of the walk, not its nodes.
What do you give for a root with no children?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root or not (root.left or root.right):
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
