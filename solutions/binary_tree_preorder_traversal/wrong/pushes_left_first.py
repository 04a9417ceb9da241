"""Your answers match code that reads the right subtree before the left.
Of two children that you push on a stack, which comes off first?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values, stack = [], [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += node.left, node.right
        return values
