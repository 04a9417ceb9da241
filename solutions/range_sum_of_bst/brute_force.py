"""Visit every node

Add up the answers for the two subtrees, and add the node's own value if it is in
the range. This is right for any binary tree. That is also its waste: it goes into
subtrees where the order of a search tree shows that nothing can count.

Time O(n), for n nodes: each is visited, however narrow the range.
Space O(h), for height h: one open call for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        if not root:
            return 0
        own = root.val if low <= root.val <= high else 0
        left = self.rangeSumBST(root.left, low, high)
        return own + left + self.rangeSumBST(root.right, low, high)
