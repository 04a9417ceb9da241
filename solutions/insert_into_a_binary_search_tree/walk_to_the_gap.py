"""Iteration

Only one link changes, so there is no need to come back up. Walk down as a
search for val would. Every turn keeps val on the correct side of one more
ancestor, so the first missing child on that path is a place where it breaks no
rule.

      8          5 < 8: go left
     ╱ ╲         5 > 3: go right
    3   12       nothing is there: attach it
     ╲
      5

Time O(h), for height h: one path down.
Space O(1): one pointer.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if not root:
            return TreeNode(val)
        node = root
        while True:
            if val < node.val:
                if not node.left:
                    node.left = TreeNode(val)
                    return root
                node = node.left
            else:
                if not node.right:
                    node.right = TreeNode(val)
                    return root
                node = node.right
