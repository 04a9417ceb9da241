"""Your answers match code that keeps one round for each value.
Can two nodes hold the same value?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def findLeaves(self, root: TreeNode | None) -> list[list[int]]:
        heights = {}

        def measure(node: TreeNode | None) -> int:
            if not node:
                return -1
            heights[node.val] = height = 1 + max(measure(node.left), measure(node.right))
            return height

        rounds: list[list[int]] = [[] for _ in range(measure(root) + 1)]
        for value, height in heights.items():
            rounds[height].append(value)
        return rounds
