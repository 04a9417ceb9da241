"""Your answers match code that keeps the digits of a finished branch in its number.
What should the number be when you come back up and turn right?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        number = 0

        def total(node: TreeNode | None) -> int:
            nonlocal number
            if not node:
                return 0
            number = 10 * number + node.val
            if not node.left and not node.right:
                return number
            return total(node.left) + total(node.right)

        return total(root)
