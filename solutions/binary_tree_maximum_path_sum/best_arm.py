"""Postorder depth-first search

Every path has one highest node, with up to two arms: paths that start at a child and
only go down. A node's best arm follows from its children's, so one walk finds them all
if it finishes the children first, which is called postorder. A missing or negative arm
is left off, and counts as 0.

Each call works out two different sums. The node plus both arms is the best path with
this node as its top. best records the largest of those, and is the answer. The call
returns the node plus just the better arm, because a path that goes on to the parent
cannot fork. best starts at a real value, not 0, since every node may be negative.

        -9       node   records              returns
        ╱ ╲        4    4                    4
       8   1       5    5                    5
      ╱ ╲          8    4 + 8 + 5 = 17       8 + 5 = 13
     4   5         1    1                    1
                  -9    13 - 9 + 1 = 5       -9 + 13 = 4

Time O(n), for n nodes: each is visited once, with constant work.
Space O(h), for a tree of height h: the call stack holds one call for each
level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val if root else 0

        def arm(node: TreeNode | None) -> int:
            """The best sum that starts at node and only goes down."""
            nonlocal best
            if not node:
                return 0
            left = max(arm(node.left), 0)
            right = max(arm(node.right), 0)
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        arm(root)
        return best
