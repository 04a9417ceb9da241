"""Your answers match code that gives the postorder from its end to its start.
Where in your list is the root, and where should it be?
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
                stack += node.left, node.right
        return values
