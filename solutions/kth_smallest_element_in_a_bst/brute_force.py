"""Count the left subtree

The values smaller than the root's are exactly those in its left subtree, so
the root's rank is their number plus 1. If that is k, the root is the answer.
If k is less, look on the left. If k is more, look on the right, and take from
k the nodes that you leave behind. The waste is in counting a subtree afresh at
each step. If every node stored its size, this would be the quickest way.

Time O(n·h), for n nodes and height h: each of up to h steps counts up to n
nodes.
Space O(h): the two recursions together follow one path down the tree.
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
