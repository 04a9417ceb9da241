"""Your answers match code that counts a node before its left subtree.
Which of the two holds the smaller values?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        values, stack = [], [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += node.right, node.left
        return values[k - 1]
