"""Your answers match code that counts a number at every missing child.
How many missing children does a leaf have?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode | None, above: int) -> int:
            if not node:
                return above
            number = 10 * above + node.val
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
