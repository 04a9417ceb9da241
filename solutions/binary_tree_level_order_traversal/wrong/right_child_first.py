"""Your answers match code that reads each level from right to left.
Of two children, which one do you get to first?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels: dict[int, list[int]] = {}
        stack = [(root, 0)]
        while stack:
            node, depth = stack.pop()
            if node:
                levels.setdefault(depth, []).append(node.val)
                stack.append((node.left, depth + 1))
                stack.append((node.right, depth + 1))
        return list(levels.values())
