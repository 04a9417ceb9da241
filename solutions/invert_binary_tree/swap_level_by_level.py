"""Each node swaps its children once. Any order will do, so use a queue.

Time O(n), space O(w), where w is the size of the widest level.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        queue = deque([root])
        while queue:
            if node := queue.popleft():
                node.left, node.right = node.right, node.left
                queue += node.left, node.right
        return root
