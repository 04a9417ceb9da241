"""Your answers match code that starts the greatest value on the path at 0.
Is a root that holds -3 good?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, top: int) -> int:
            if not node:
                return 0
            top = max(top, node.val)
            return (node.val == top) + count(node.left, top) + count(node.right, top)

        return count(root, 0)
