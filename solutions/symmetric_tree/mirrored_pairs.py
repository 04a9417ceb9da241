"""Compare mirrored pairs

No level needs to be stored if you walk down both sides at once. Two subtrees mirror
each other when both are empty, or when their roots are equal and their children
mirror crosswise: outer with outer, and inner with inner. The tree is symmetric when
the root's two subtrees do.

Time O(n), for n nodes: each is in at most one pair.
Space O(h), for height h: one open call for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def mirrors(a: TreeNode | None, b: TreeNode | None) -> bool:
            if not a or not b:
                return a is b
            if a.val != b.val:
                return False
            return mirrors(a.left, b.right) and mirrors(a.right, b.left)

        return not root or mirrors(root.left, root.right)
