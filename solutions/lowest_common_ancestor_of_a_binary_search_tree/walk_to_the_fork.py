"""Iterative descent

The routes from the root to p and to q start as one, and the answer is the last
node that they share. Follow both at once, without storing either. The subtree
of node always holds both p and q. While both values are smaller than node's,
go left. While both are larger, go right. Otherwise the routes fork here, or
one of them ends here, so any further step would leave p or q behind. The walk
never turns back, so it needs no stack.

         20       p = 5 and q = 15 are both below 20: go left
        ╱  ╲
      10    30    5 < 10 < 15, so the routes fork: 10 is the answer
     ╱  ╲
    5    15

Time O(h), for a tree of height h: each step goes one level down.
Space O(1): it keeps one node.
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
