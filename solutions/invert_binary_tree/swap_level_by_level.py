"""Breadth-first search

In the mirror image, every left turn on the way to a node becomes a right turn,
and the other way round. So it is enough for each node to swap its two children
exactly once, and no new nodes are needed. One swap does not affect another, so
any order will do. The queue holds the nodes that have yet to swap, and gives
them out level by level. Nothing recurses, so a very deep tree is safe.

Time O(n), for n nodes: each passes through the queue once.
Space O(w), for w nodes in the widest level: the queue holds parts of two
levels at most.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                node.left, node.right = node.right, node.left
                queue.append(node.left)
                queue.append(node.right)
        return root
