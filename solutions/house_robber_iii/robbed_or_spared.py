"""Dynamic programming on the tree

The memo was needed only because a node reached past its children. Instead, let
each call return two totals for its subtree: the best with its node robbed, and
the best with it spared. A robbed node needs both children spared. A spared
node lets each child do whichever pays more.

       1        node   robbed          spared
      ╱ ╲         6    6               0
     2   9        7    7               0
    ╱ ╲           2    2               6 + 7 = 13
   6   7          9    9               0
                  1    1 + 13 = 14     13 + 9 = 22

Time O(n), for n nodes: one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        def totals(node: TreeNode | None) -> tuple[int, int]:
            """The best with this node robbed, and with it spared."""
            if not node:
                return 0, 0
            left, right = totals(node.left), totals(node.right)
            robbed = node.val + left[1] + right[1]
            spared = max(left) + max(right)
            return robbed, spared

        return max(totals(root))
