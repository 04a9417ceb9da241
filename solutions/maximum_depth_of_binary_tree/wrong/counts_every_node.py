"""Your answers match code that counts every node of the tree.
How many of a node's children can one walk visit?
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth = 0
        queue = deque([root] if root else [])
        while queue:
            node = queue.popleft()
            depth += 1
            queue.extend(child for child in (node.left, node.right) if child)
        return depth
