"""Read in order, a search tree's values rise at every step.

Time O(n), space O(h), where h is the height.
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
