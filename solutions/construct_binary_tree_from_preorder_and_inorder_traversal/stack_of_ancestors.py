"""Hang each value of preorder on the left, until inorder says to turn right.

The stack holds the nodes that inorder has yet to list. The last one that it
lists before a new value is that value's parent.

Time O(n), space O(h), where h is the height.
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
