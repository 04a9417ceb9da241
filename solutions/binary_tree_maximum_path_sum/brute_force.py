"""Try every node as the top

Every path has one highest node, from which it may run down to the left and
down to the right. So try each node as that top. gain searches a subtree for
the best sum that starts at its root and only goes down, or 0 if it is better
to stay out. The best path with a given top is its value plus the gain on each
side. The waste is that each gain is worked out again for every ancestor.

Time O(n·h), for n nodes and height h: a node is searched once for each of up
to h ancestors.
Space O(h): the two recursions together follow one path down the tree.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        def gain(node: TreeNode | None) -> int:
            if not node:
                return 0
            onward = max(gain(node.left), gain(node.right))
            return max(node.val + onward, 0)

        assert root
        best = gain(root.left) + root.val + gain(root.right)
        for child in (root.left, root.right):
            if child:
                best = max(best, self.maxPathSum(child))
        return best
