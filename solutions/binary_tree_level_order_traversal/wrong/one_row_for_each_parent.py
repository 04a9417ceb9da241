"""Your answers match code that gives the children of each node a row of their own.
Where do two cousins belong?
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        if not root:
            return []
        levels, queue = [[root.val]], deque([root])
        while queue:
            node = queue.popleft()
            if children := [child for child in (node.left, node.right) if child]:
                levels.append([child.val for child in children])
                queue.extend(children)
        return levels
