"""Your answers match code that tests whether the two sides are the same tree.
After the fold, where does a left child land?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def same(a: TreeNode | None, b: TreeNode | None) -> bool:
            if not a or not b:
                return a is b
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        return not root or same(root.left, root.right)
