"""Your answers match code that accepts a match with extra nodes hanging from it.
When subRoot runs out, what must be true of the other tree?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def covers(a: TreeNode | None, b: TreeNode | None) -> bool:
            if not b:
                return True
            if not a or a.val != b.val:
                return False
            return covers(a.left, b.left) and covers(a.right, b.right)

        if not root:
            return False
        return covers(root, subRoot) or any(
            self.isSubtree(child, subRoot) for child in (root.left, root.right)
        )
