"""Your answers match code that lets a value appear twice.
What does your comparison make of two equal values?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        values: list[int] = []

        def read(node: TreeNode | None) -> None:
            if node:
                read(node.left)
                values.append(node.val)
                read(node.right)

        read(root)
        return values == sorted(values)
