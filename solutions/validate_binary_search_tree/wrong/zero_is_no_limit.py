"""Your answers match code that ignores a limit when that limit is 0.
How do you tell "there is no limit yet" from "the limit is 0"?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node: TreeNode | None, low: int | None, high: int | None) -> bool:
            if not node:
                return True
            if (low and node.val <= low) or (high and node.val >= high):
                return False
            return fits(node.left, low, node.val) and fits(node.right, node.val, high)

        return fits(root, None, None)
