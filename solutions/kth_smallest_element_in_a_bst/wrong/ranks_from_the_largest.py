"""Your answers match code that finds the k-th largest value.
From which end are you counting, or which values are you throwing away?
"""

import heapq
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        kept: list[int] = []
        stack = [root]
        while stack:
            if node := stack.pop():
                heapq.heappush(kept, node.val)
                if len(kept) > k:
                    heapq.heappop(kept)
                stack += node.left, node.right
        return kept[0]
