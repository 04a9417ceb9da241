"""Recursion with the inorder successor

Go down only the side that can hold key. If its node lacks a child, the other
child takes its place. If it has both, use its successor: the next larger
value, which is the leftmost on its right. That is above all of the left side
and below the rest of the right, so it fits. Copy it in, and delete it from the
right side. It has no left child, so that deletion is the easy kind.

      8                      10
     ╱ ╲      delete 8      ╱  ╲
    3   12       →         3    12
       ╱                       ╱
      10                      11
        ╲
         11

Time O(h), for height h: one path to the node, and on to its successor.
Space O(h): the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            successor = root.right
            while successor.left:
                successor = successor.left
            root.val = successor.val
            root.right = self.deleteNode(root.right, successor.val)
        return root
