"""Morris traversal

The stack is only a way back up, and the tree has spare links to hold that. The
last node read in a left subtree is its rightmost, whose right link is empty.
Before going left, point that link back at the current node. If you find it
already pointing there, you have come back along it and the left side is done:
clear it, write the node and go right. The tree ends as it began.

Time O(n), for n nodes: each link is followed at most three times.
Space O(1), besides the result: two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        node = root
        while node:
            if node.left:
                last = node.left
                while last.right and last.right is not node:
                    last = last.right
                if not last.right:
                    last.right = node  # the way back
                    node = node.left
                    continue
                last.right = None
            values.append(node.val)
            node = node.right
        return values
