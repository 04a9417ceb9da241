"""Recursive depth-first search

Flipping the drawing does two things: it flips each subtree of the root, and it
moves each to the other side. So mirror both subtrees by recursion, and then
swap them. An empty tree is its own mirror image. Swapping two links moves
everything below them, so no node is copied. Both results are held in left and
right before either link changes, so neither subtree is lost.

        5                      5                  5
       ╱ ╲      mirror        ╱ ╲      swap      ╱ ╲
      8   1     each side    8   1     them     1   8
     ╱ ╲                    ╱ ╲                    ╱ ╲
    6   3                  3   6                  3   6

Time O(n), for n nodes: each swaps its children once.
Space O(h), for a tree of height h: the call stack holds one call for each
level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            left = self.invertTree(root.left)
            right = self.invertTree(root.right)
            root.left, root.right = right, left
        return root
