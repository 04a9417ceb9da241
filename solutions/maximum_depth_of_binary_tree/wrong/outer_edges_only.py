"""Your answers match code that goes only all the way left, or all the way right.
What if the longest walk changes direction?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        left = right = root
        depth = 0
        while left or right:
            depth += 1
            left = left and left.left
            right = right and right.right
        return depth
