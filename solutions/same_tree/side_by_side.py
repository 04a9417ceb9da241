"""Recursive depth-first search

Two trees are the same when their roots hold equal values, their left subtrees
are the same, and their right subtrees are the same. Two empty trees match, and
an empty tree matches nothing else: that is what checks the shape. In every
call, p and q were reached by the same turns from their roots. Nothing needs to
be written out, and the first difference ends the whole walk.

Time O(n), for n nodes in the smaller tree: the walk goes no further than
either tree does.
Space O(h), for the lesser height h: the call stack holds one call for each
level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if not p and not q:
            return True
        if not p or not q or p.val != q.val:
            return False
        if not self.isSameTree(p.left, q.left):
            return False
        return self.isSameTree(p.right, q.right)
