"""Your answers match code that counts equal numbers only once.
Can two different leaves spell the same number?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def numbers(node: TreeNode | None, above: int) -> set[int]:
            if not node:
                return set()
            number = 10 * above + node.val
            return numbers(node.left, number) | numbers(node.right, number) or {number}

        return sum(numbers(root, 0))
