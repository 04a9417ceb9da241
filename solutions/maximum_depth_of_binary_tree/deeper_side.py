"""Recursive depth-first search

The longest walk takes in the root, and then goes on in the left subtree or in
the right one. Once there, it must be the longest walk of that subtree, or a
longer one could replace it. So a tree's depth is 1 plus the larger of its
subtrees' depths, and an empty tree has depth 0. Each call hands one number up
to its parent, so no path is ever written down.

        4        4 returns 1 + max(2, 1) = 3
       ╱ ╲
      8   6      8 returns 1 + max(0, 1) = 2, and 6 returns 1
       ╲
        2        2 returns 1 + max(0, 0) = 1

Time O(n), for n nodes: each is visited once, with constant work.
Space O(h), for a tree of height h: the call stack holds one call for each
level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
