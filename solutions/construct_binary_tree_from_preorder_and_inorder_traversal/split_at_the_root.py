"""Preorder names each root in turn, and inorder says what lies on each side.

Time O(n), space O(n).
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, stop: int) -> TreeNode | None:
            if start == stop:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, position[node.val])
            node.right = build(position[node.val] + 1, stop)
            return node

        return build(0, len(inorder))
