"""Depth-first search with a running max

A node is good if it is at least the greatest value above it, so pass that one
number down instead of the path. Each call has its own copy, so a large value
on one branch never reaches another, and there is nothing to undo.

       5        node   greatest above   good
      ╱ ╲         2          5           no
     2   8        4          5           no
    ╱ ╲           6          5           yes
   4   6          8          5           yes

Time O(n), for n nodes: one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, greatest: int) -> int:
            if not node:
                return 0
            good = 1 if node.val >= greatest else 0
            greatest = max(greatest, node.val)
            left = count(node.left, greatest)
            right = count(node.right, greatest)
            return good + left + right

        return count(root, root.val)
