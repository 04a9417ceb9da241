"""Your answers match code that compares only the outer children of each pair.
Two nodes have four children between them: which have you not looked at?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def mirrors(a: TreeNode | None, b: TreeNode | None) -> bool:
            if not a or not b:
                return a is b
            return a.val == b.val and mirrors(a.left, b.right)

        return not root or mirrors(root.left, root.right)
