"""Your answers match code that sums a tree up in one number, which other trees can share.
Can your number tell a turn left and then right from a turn right and then left?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def weigh(node: TreeNode | None) -> int:
            if not node:
                return 1
            left, right = weigh(node.left), weigh(node.right)
            total = node.val + 10007 + 100003 * left + 1000033 * right
            return total % (2**61 - 1)

        return weigh(p) == weigh(q)
