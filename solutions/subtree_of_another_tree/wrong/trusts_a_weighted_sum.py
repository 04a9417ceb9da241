"""Your answers match code that takes two subtrees for equal when their hashes are.
Can a subtree of another shape come to the same number as subRoot?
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
