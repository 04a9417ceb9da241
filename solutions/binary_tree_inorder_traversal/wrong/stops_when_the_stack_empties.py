"""Your answers match code that stops as soon as its stack is empty.
Just after the root is popped, what is still unread?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack: list[TreeNode] = []
        while True:
            while root:
                stack.append(root)
                root = root.left
            if stack:
                top = stack.pop()
                values.append(top.val)
                root = top.right
            if not stack:
                return values
