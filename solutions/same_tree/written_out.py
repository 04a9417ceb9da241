"""A tree's values, level by level and with its gaps marked, pin it down.

Time O(n), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def written(root: TreeNode | None) -> list[int | None]:
            places = [root]
            for node in places:
                if node:
                    places += node.left, node.right
            return [node.val if node else None for node in places]

        return written(p) == written(q)
