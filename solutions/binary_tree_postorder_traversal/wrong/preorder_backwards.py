"""Your answers match code that reverses the ordinary preorder.
After the reversal, which of the two subtrees comes first?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values, stack = [], [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += node.right, node.left
        return values[::-1]
