"""Your answers match code that hands both sides of a node up to its parent.
Once a path has come down from the parent, how many children can it go on to?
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
            return 1 + left + right, max(left + right, in_left, in_right)

        return measure(root)[1]
