"""Your answers match code that adds an empty row below the leaves.
What are you looking at in your very last round?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        if not root:
            return []
        levels = []
        level: list[TreeNode | None] = [root]
        while level:
            levels.append([node.val for node in level if node])
            level = [child for node in level if node for child in (node.left, node.right)]
        return levels
