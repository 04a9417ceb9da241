"""File each value by its height

A leaf falls in round 0, and any other node one round after the later of its
children. That is the rule for a node's height, so one walk from the bottom up gives
every round without removing anything. A node of height h has a child of height
h - 1, which is filed first. So the answer is never more than one list short.

Time O(n), for n nodes: each is visited once.
Space O(n): the answer, and a call for each level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def findLeaves(self, root: TreeNode | None) -> list[list[int]]:
        rounds: list[list[int]] = []

        def file(node: TreeNode | None) -> int:
            if not node:
                return -1
            height = 1 + max(file(node.left), file(node.right))
            if height == len(rounds):
                rounds.append([])
            rounds[height].append(node.val)
            return height

        file(root)
        return rounds
