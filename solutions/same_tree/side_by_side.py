"""Equal roots, matching left subtrees and matching right subtrees.

Time O(n), space O(h), where h is the height.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if not p or not q:
            return not p and not q
        return (
            p.val == q.val and self.isSameTree(p.left, q.left) and self.isSameTree(p.right, q.right)
        )
