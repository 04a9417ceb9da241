"""Bottom-up recursion

To find a node's height you need the heights of its two sides, which are just
what the rule compares. So check while you measure, and nothing is measured
twice. No height is negative, which leaves -1 free to mean "out of balance
somewhere in here". Once it appears, every ancestor passes it on.

      8        node   left   right   returns
     ╱           5      0      0        1
    4            4      0      1        2
     ╲           8      2      0       -1
      5

Time O(n), for n nodes: one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int:
            """The height of this subtree, or -1 if it is not balanced."""
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            if left == -1 or right == -1 or abs(left - right) > 1:
                return -1
            return 1 + max(left, right)

        return height(root) != -1
