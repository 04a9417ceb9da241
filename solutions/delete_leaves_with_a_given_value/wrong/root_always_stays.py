"""Your answers match code that never removes the root.
What should come back when every node holds target?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        def prune(node: TreeNode | None) -> TreeNode | None:
            if not node:
                return None
            node.left, node.right = prune(node.left), prune(node.right)
            return node if node.left or node.right or node.val != target else None

        prune(root)
        return root
