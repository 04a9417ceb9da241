"""Your answers match code that ends a path as soon as either child is missing.
Is a node with one child a leaf?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode, above: int) -> int:
            number = 10 * above + node.val
            if not node.left or not node.right:
                return number
            return total(node.left, number) + total(node.right, number)

        return total(root, 0) if root else 0
