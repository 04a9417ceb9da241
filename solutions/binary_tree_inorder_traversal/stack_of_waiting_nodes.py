"""Iteration with a stack

The call stack only remembered which nodes were waiting for their left
subtrees. Keep those in a list of your own, and no recursion limit applies. Go
left as far as you can, pushing as you go. The top node then has nothing unread
on its left, so write it, and start again from its right child.

Time O(n), for n nodes: each is pushed once and popped once.
Space O(h), for height h: the stack holds part of one path.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack: list[TreeNode] = []
        node = root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            values.append(node.val)
            node = node.right
        return values
