"""Strip the leaves, round by round

Do as the statement says. strip(node) returns what is left of a subtree after one
round. It tests for a leaf before it goes down, so a node that loses its children in
this round waits for the next. The waste is that every round walks through all the
nodes that are left, only to reach the bottom.

Time O(n·h), for n nodes and height h: there are h rounds.
Space O(n): the answer, and a call for each level.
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
            if not node.left and not node.right:
                rounds[-1].append(node.val)
                return None
            node.left, node.right = strip(node.left), strip(node.right)
            return node

        while root:
            rounds.append([])
            root = strip(root)
        return rounds
