"""Your answers match code that goes astray when the answer is 0.
How do you tell "found 0" from "found nothing"?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int | None:
        def find(node: TreeNode | None) -> int | None:
            nonlocal k
            if not node:
                return None
            if found := find(node.left):
                return found
            k -= 1
            return node.val if k == 0 else find(node.right)

        return find(root)
