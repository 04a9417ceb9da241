"""Breadth-first search

Of the whole path, only its greatest value matters. Queue each node together
with the greatest value above it. The pair holds all that is needed to judge
the node, so the order of the visits makes no difference, and a stack would do
as well.

Time O(n), for n nodes: each is queued once.
Space O(w), where the widest level has w nodes: the queue.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        queue = deque([(root, root.val)])
        while queue:
            node, greatest = queue.popleft()
            if node.val >= greatest:
                good += 1
                greatest = node.val
            for child in (node.left, node.right):
                if child:
                    queue.append((child, greatest))
        return good
