"""At each node, test whether an exact copy of subRoot starts there.

Time O(n·m), space O(h), where subRoot has m nodes and root has height h.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        if not root:
            return False
        return (
            self.same(root, subRoot)
            or self.isSubtree(root.left, subRoot)
            or self.isSubtree(root.right, subRoot)
        )

    def same(self, a: TreeNode | None, b: TreeNode | None) -> bool:
        if not a or not b:
            return a is b
        if a.val != b.val:
            return False
        return self.same(a.left, b.left) and self.same(a.right, b.right)
