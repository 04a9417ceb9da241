"""Your answers match code that removes a node in the same round as its children.
Was it a leaf when that round began?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def findLeaves(self, root: TreeNode | None) -> list[list[int]]:
        rounds: list[list[int]] = []

        def strip(node: TreeNode | None) -> TreeNode | None:
            if not node:
                return None
            node.left, node.right = strip(node.left), strip(node.right)
            if node.left or node.right:
                return node
            rounds[-1].append(node.val)
            return None

        while root:
            rounds.append([])
            root = strip(root)
        return rounds
