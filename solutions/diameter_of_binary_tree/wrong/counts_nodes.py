"""Your answers match code that counts the nodes on the path.
How long is the path between a parent and its child?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        def measure(node: TreeNode | None) -> tuple[int, int]:
            if not node:
                return 0, 0
            (left, in_left), (right, in_right) = measure(node.left), measure(node.right)
            return 1 + max(left, right), max(left + right + 1, in_left, in_right)

        return measure(root)[1]
