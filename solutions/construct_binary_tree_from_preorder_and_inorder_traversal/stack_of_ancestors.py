"""Iterative build with a stack

In preorder, each new value is either the left child of the node before it, or
the right child of that node or of an ancestor. inorder says which, with no
need for a dict. The stack, unlisted, holds the nodes that are built but that
inorder has not reached, and listed counts those that it has.

If the top of the stack is not next in inorder, its left subtree is still to
come, so the new node hangs on its left. Otherwise pop for as long as the top
is next in inorder. The new node is the right child of the last one popped.

    preorder 4 7 1 2, and inorder 7 1 4 2

    new   stack    next in inorder
     7    [4]      7     4 is not next: 7 is the left child of 4
     1    [4, 7]   7     pop 7: 1 is the right child of 7
     2    [4, 1]   1     pop 1, then 4: 2 is the right child of 4

Time O(n), for n nodes: each is pushed once and popped at most once.
Space O(h), for a tree of height h: the stack lies along one path, and the
output is not counted.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        root = TreeNode(preorder[0])
        unlisted, listed = [root], 0
        for index in range(1, len(preorder)):
            node, parent = TreeNode(preorder[index]), None
            while unlisted and unlisted[-1].val == inorder[listed]:
                parent = unlisted.pop()
                listed += 1
            if parent:
                parent.right = node
            else:
                unlisted[-1].left = node
            unlisted.append(node)
        return root
