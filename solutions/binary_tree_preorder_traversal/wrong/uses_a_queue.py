"""Your answers match code that reads the tree level by level.
Should the right child of the root come before the children of the left one?
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values, queue = [], deque([root])
        while queue:
            if node := queue.popleft():
                values.append(node.val)
                queue += node.left, node.right
        return values
