"""Walk in order with a stack, which makes it easy to stop part of the way.

Time O(h + k), space O(h), where h is the height and k the rank asked for.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        waiting: list[TreeNode] = []
        node = root
        while True:
            while node:
                waiting.append(node)
                node = node.left
            smallest = waiting.pop()
            k -= 1
            if k == 0:
                return smallest.val
            node = smallest.right
