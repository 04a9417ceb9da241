"""List every value from left to right. That list needs no sorting.

Time O(n), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        values: list[int] = []

        def read(node: TreeNode | None) -> None:
            if node:
                read(node.left)
                values.append(node.val)
                read(node.right)

        read(root)
        return values[k - 1]
