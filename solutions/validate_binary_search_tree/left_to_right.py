"""Inorder traversal

An inorder walk reads a node after all of its left subtree, and before all of
its right. So the tree is a search tree exactly when the values rise at every
step of that walk. Each value then needs just one comparison, with previous,
the value read before it.

The stack, waiting, holds the nodes that were passed on the way left and are
not yet read. After going left as far as possible, its top is the next node in
order. Read that, and then start on its right subtree.

Time O(n), for n nodes: each is pushed and popped once.
Space O(h), for a tree of height h: the waiting nodes all lie on one path from
the root.
"""

from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        waiting: list[TreeNode] = []
        node, previous = root, -inf
        while node or waiting:
            while node:
                waiting.append(node)
                node = node.left
            leftmost = waiting.pop()
            if leftmost.val <= previous:
                return False
            node, previous = leftmost.right, leftmost.val
        return True
