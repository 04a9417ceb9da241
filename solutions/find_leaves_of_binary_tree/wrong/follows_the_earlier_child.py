"""Your answers match code that lets a node fall one round after the first of its children.
Is it a leaf while the other child is still there?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def findLeaves(self, root: TreeNode | None) -> list[list[int]]:
        rounds: list[list[int]] = []

        def file(node: TreeNode) -> int:
            height = 1 + min((file(c) for c in (node.left, node.right) if c), default=-1)
            if height == len(rounds):
                rounds.append([])
            rounds[height].append(node.val)
            return height

        if root:
            file(root)
        return rounds
