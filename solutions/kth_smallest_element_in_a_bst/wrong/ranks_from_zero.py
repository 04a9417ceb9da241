"""Your answers match code that goes one value too far.
Which value should you give when k is 1?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def values(node: TreeNode | None) -> list[int]:
            return [*values(node.left), node.val, *values(node.right)] if node else []

        return values(root)[k]
