"""Iteration with a stack

Keep the unread subtrees on a stack, and no recursion limit applies. Pop a
node, write it, and push its children. The right one goes on first, so it stays
buried until everything from the left side has been read.

       6        writes   stack, top last
      ╱ ╲         6      3 8
     8   3        8      3 9 5
    ╱ ╲           5      3 9
   5   9          9      3
                  3

Time O(n), for n nodes: each is pushed once and popped once.
Space O(h), for height h: about one waiting node for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            values.append(node.val)
            if node.right:
                stack.append(node.right)
            if node.left:
                stack.append(node.left)
        return values
