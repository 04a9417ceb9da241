"""Carry the number down

No path needs to be stored, since one number says all that matters about it. Writing
a digit after a number multiplies it by ten and adds the digit. Each call gets the
number spelt above it, extends it, and hands it to both children. Only a leaf turns
its number into part of the sum, and a missing child adds nothing.

Time O(n), for n nodes: each is visited once.
Space O(h), for height h: one open call for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode | None, above: int) -> int:
            if not node:
                return 0
            number = 10 * above + node.val
            if not node.left and not node.right:
                return number
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
