"""Iteration with a parent pointer

Few links change, so remember the parent as you walk down, and no call stack is
needed. If the node has two children, copy in the next larger value, the
leftmost on its right, and make that one the node to remove. Either way, the
node to remove now has at most one child, and its parent adopts that child.

Time O(h), for height h: one path down.
Space O(1): a few pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        parent, node = None, root
        while node and node.val != key:
            parent = node
            node = node.left if key < node.val else node.right
        if not node:
            return root
        if node.left and node.right:
            found = parent = node
            node = node.right
            while node.left:
                parent, node = node, node.left
            found.val = node.val
        child = node.left or node.right
        if not parent:
            return child
        if parent.left is node:
            parent.left = child
        else:
            parent.right = child
        return root
