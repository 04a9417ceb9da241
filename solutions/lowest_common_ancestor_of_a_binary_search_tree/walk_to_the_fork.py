"""Go down for as long as p and q lie on the same side.

Time O(h), space O(1), where h is the height.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        node = root
        while True:
            if node.left and p.val < node.val and q.val < node.val:
                node = node.left
            elif node.right and p.val > node.val and q.val > node.val:
                node = node.right
            else:
                return node
