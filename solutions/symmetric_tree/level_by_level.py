"""Every level is a palindrome

Write out each level from left to right, with None for every missing child. If the
levels above are symmetric, the places on this one pair off from its two ends, so
it must read the same both ways. The Nones carry the shape. They get no children of
their own, or the rows would double in length at every level.

Time O(n), for n nodes: each puts two entries in the next row.
Space O(n): the widest level can hold half of the nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        level = [root]
        while level:
            values = [node.val if node else None for node in level]
            if values != values[::-1]:
                return False
            below = []
            for node in level:
                if node:
                    below += [node.left, node.right]
            level = below
        return True
