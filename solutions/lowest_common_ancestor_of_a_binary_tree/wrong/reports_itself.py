"""Your answers match code that reports the current node when only one side found something.
If the answer was settled further down, how does it reach the top?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            return node if search(node.left) or search(node.right) else None

        return search(root) or root
