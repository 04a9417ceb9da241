"""Depth-first search from every node

A copy must start at some node, so try each one. That takes two separate
recursions. isSubtree searches: it moves down root, and keeps subRoot whole.
same compares: it moves down both trees together, and fails at the first
difference in value or in shape. Both trees must run out together, so a match
with extra nodes below it does not count. A failed comparison teaches the
search nothing, so the same nodes may be compared many times.

Time O(n·m), for n nodes in root and m in subRoot: each of n starts may compare
m nodes.
Space O(h), where root has height h: the two recursions together follow one
path down it.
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
