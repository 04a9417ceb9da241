"""Replace a level with its children until none is left, and count the rounds.

Time O(n), space O(w), where w is the size of the widest level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth = 0
        level = [root] if root else []
        while level:
            depth += 1
            below = (side for node in level for side in (node.left, node.right))
            level = [child for child in below if child]
        return depth
