"""Skip the sides that cannot count

Everything to the left of a node is smaller than it. So if the node is below low,
its whole left subtree is too, and only the right needs a look. The same goes the
other way for a node above high. The nodes that are visited without being counted
all lie on the two paths that lead towards low and high.

Time O(h + k), for height h and k values in the range: those, and two paths.
Space O(h): one open call for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        def total(node: TreeNode | None) -> int:
            if not node:
                return 0
            if node.val < low:
                return total(node.right)
            if node.val > high:
                return total(node.left)
            return node.val + total(node.left) + total(node.right)

        return total(root)
