"""Your answers match code that sums a tree up in one number, which other trees can share.
Can your number tell a turn left and then right from a turn right and then left?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        seen: set[int] = set()

        def weigh(node: TreeNode | None) -> int:
            if not node:
                return 1
            left, right = weigh(node.left), weigh(node.right)
            total = node.val + 10007 + 100003 * left + 1000033 * right
            total %= 2**61 - 1
            seen.add(total)
            return total

        weigh(root)
        in_root = set(seen)
        return weigh(subRoot) in in_root
