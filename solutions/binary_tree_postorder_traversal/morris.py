"""Morris traversal

Read node, right, left and reverse it, but keep the way back in the tree and
not on a stack. The leftmost node of a right subtree has an empty left link. On
first reaching a node, write it, point that link back at it, and go right.
Finding the link already set means that the right side is done: clear it and go
left.

Time O(n), for n nodes: each link is followed at most three times.
Space O(1), besides the result: two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        node = root
        while node:
            if not node.right:
                values.append(node.val)
                node = node.left
                continue
            last = node.right
            while last.left and last.left is not node:
                last = last.left
            if last.left:
                last.left = None
                node = node.left
            else:
                values.append(node.val)
                last.left = node  # the way back
                node = node.right
        values.reverse()
        return values
