"""Your answers match code that looks no deeper once a node has the value of subRoot.
What if that node fails, and the same value appears again below it?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode) -> bool:
        def same(a: TreeNode | None, b: TreeNode | None) -> bool:
            if not a or not b:
                return a is b
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        if not root:
            return False
        if root.val == subRoot.val:
            return same(root, subRoot)
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
