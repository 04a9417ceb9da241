"""Build a mirrored copy

In a mirror the root stays where it is. On its left is the mirror image of the
right subtree, and on its right is the mirror image of the left one. So make a
new node with the root's value, and build its two sides in that way. The old
tree is only read, so no link can be overwritten too soon. The price is a
second tree, where the old nodes could have been used again.

Time O(n), for n nodes: each is copied once.
Space O(n): the copy is a second tree, and the call stack is no larger.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if not root:
            return None
        copy = TreeNode(root.val)
        copy.left = self.invertTree(root.right)
        copy.right = self.invertTree(root.left)
        return copy
