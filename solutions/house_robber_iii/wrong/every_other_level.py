"""Your answers match code that robs every other level of the tree.
Must a house that you spare have all of its children robbed?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        def totals(node: TreeNode | None) -> tuple[int, int]:
            if not node:
                return 0, 0
            left, right = totals(node.left), totals(node.right)
            return node.val + left[1] + right[1], left[0] + right[0]

        return max(totals(root))
