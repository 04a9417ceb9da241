"""Count the left subtree to learn the root's rank, then pick a side.

It would be quick if each node stored the size of its subtree.

Time O(n²), space O(h), where h is the height.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def size(node: TreeNode | None) -> int:
            return size(node.left) + 1 + size(node.right) if node else 0

        assert root
        rank = size(root.left) + 1
        if k < rank:
            return self.kthSmallest(root.left, k)
        if k > rank:
            return self.kthSmallest(root.right, k - rank)
        return root.val
