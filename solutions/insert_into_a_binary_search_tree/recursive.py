"""Recursion

One comparison says which subtree val belongs in, so insert it there and leave
the other alone. Inserting into an empty subtree gives a single new node. Each
call returns the root of its subtree, and the parent stores it: that is how the
new node gets attached. All other links are set to what they already were.

Time O(h), for height h: one path down. h is about log n for n nodes if the
tree is bushy, and n if it is one branch.
Space O(h): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if not root:
            return TreeNode(val)
        if val < root.val:
            root.left = self.insertIntoBST(root.left, val)
        else:
            root.right = self.insertIntoBST(root.right, val)
        return root
