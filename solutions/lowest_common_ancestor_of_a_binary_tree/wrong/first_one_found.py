"""Your answers match code that returns whichever of p and q it comes to first.
What have you learned about a node when both of its sides find something?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            return search(node.left) or search(node.right)

        return search(root) or root
