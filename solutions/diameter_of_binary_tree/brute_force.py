"""Try every node as the top

Every path has one highest node, from which it runs down on the left and on the
right. Count a subtree's height in nodes, and it equals the links from the
parent to its deepest leaf. So the longest path with a given top is the sum of
two heights. Try every top. The waste is that each height is found again for
every ancestor.

Time O(n·h), for n nodes and height h: O(n²) on one long branch.
Space O(h): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        def height(node: TreeNode | None) -> int:
            if not node:
                return 0
            return 1 + max(height(node.left), height(node.right))

        if not root:
            return 0
        through = height(root.left) + height(root.right)
        left = self.diameterOfBinaryTree(root.left)
        right = self.diameterOfBinaryTree(root.right)
        return max(through, left, right)
