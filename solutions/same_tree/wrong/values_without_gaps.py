"""Your answers match code that compares the order of the values, but not the shapes.
How would you tell a lone left child from a lone right child?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def values(node: TreeNode | None) -> list[int]:
            return [node.val, *values(node.left), *values(node.right)] if node else []

        return values(p) == values(q)
