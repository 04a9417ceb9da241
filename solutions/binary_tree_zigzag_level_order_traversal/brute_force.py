"""One walk for each level

Collect one level at a time, starting from the root each time. below(node, steps)
lists the values that lie exactly that many steps under node, from left to right.
Reverse the rows at odd depths, and stop at the first that is empty. The waste is
that each walk passes again through all the levels above the one that it wants.

Time O(n·h), for n nodes and height h: each of h walks may pass up to n nodes.
Space O(n): the lists that are joined into a level, and the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def below(node: TreeNode | None, steps: int) -> list[int]:
            if not node:
                return []
            if steps == 0:
                return [node.val]
            return below(node.left, steps - 1) + below(node.right, steps - 1)

        rows: list[list[int]] = []
        while row := below(root, len(rows)):
            rows.append(row[::-1] if len(rows) % 2 else row)
        return rows
