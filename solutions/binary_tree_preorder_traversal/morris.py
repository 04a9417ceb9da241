"""Morris traversal

Store the way back in the tree, and no stack is needed. The rightmost node of a
left subtree has an empty right link. On first reaching a node, write it, point
that spare link back at it, and go left. Finding the link already set means
that the left side is done: clear it and go right. The tree ends as it began.

Time O(n), for n nodes: each link is followed at most three times.
Space O(1), besides the result: two pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        node = root
        while node:
            if not node.left:
                values.append(node.val)
                node = node.right
                continue
            last = node.left
            while last.right and last.right is not node:
                last = last.right
            if last.right:
                last.right = None
                node = node.right
            else:
                values.append(node.val)
                last.right = node  # the way back
                node = node.left
        return values
