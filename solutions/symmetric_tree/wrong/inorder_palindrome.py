"""Your answers match code that tests whether the inorder values form a palindrome.
Can trees of different shapes give the same values in that order?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def read(node: TreeNode | None) -> list[int]:
            return [*read(node.left), node.val, *read(node.right)] if node else []

        values = read(root)
        return values == values[::-1]
