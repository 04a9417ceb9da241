"""One walk for each level

Collect one level at a time, starting from the root each time. below(node,
steps) lists the values that lie exactly that many steps under node, with those
on the left first. Ask for 0 steps, then 1, and so on. The first level to come
back empty is past the bottom of the tree. The waste is that each walk passes
again through all the levels above the one that it wants.

Time O(n·h), for n nodes and height h: each of h walks may pass up to n nodes.
Space O(n): the lists that are joined into a level, and the call stack.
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
