"""Start again from the root for each level, until one comes back empty.

Time O(n²), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def below(node: TreeNode | None, steps: int) -> list[int]:
            if not node:
                return []
            if steps == 0:
                return [node.val]
            return below(node.left, steps - 1) + below(node.right, steps - 1)

        levels: list[list[int]] = []
        while level := below(root, len(levels)):
            levels.append(level)
        return levels
