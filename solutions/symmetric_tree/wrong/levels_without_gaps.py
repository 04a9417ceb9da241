"""Your answers match code that compares the values on each level but leaves out the gaps.
Can a level read the same both ways while its nodes are in the wrong places?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        level = [root] if root else []
        while level := [child for node in level for child in (node.left, node.right) if child]:
            values = [node.val for node in level]
            if len(values) % 2 or values != values[::-1]:
                return False
        return True
