"""Postorder depth-first search

A node's fate depends only on what is left below it. So prune both subtrees
first, and judge the node afterwards. If it has just lost its last child, you
see that at once, and a whole chain of removals happens on the way back up from
one walk.

      7             7           7        target = 5
     ╱ ╲           ╱ ╲           ╲
    5   9    →    5   9    →      9
   ╱
  5

Time O(n), for n nodes: one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        if not root:
            return None
        root.left = self.removeLeafNodes(root.left, target)
        root.right = self.removeLeafNodes(root.right, target)
        if not root.left and not root.right and root.val == target:
            return None
        return root
