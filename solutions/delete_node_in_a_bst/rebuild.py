"""Rebuild from the sorted values

An inorder walk of a search tree gives its values in increasing order. Leave
out key, and build a new tree from the rest, with the middle value as the root
and each half as a subtree. There are no special cases, but the whole tree is
remade to remove one node.

Time O(n), for n nodes: each is read once and made once.
Space O(n): the values and the new tree.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        values: list[int] = []

        def collect(node: TreeNode | None) -> None:
            if node:
                collect(node.left)
                if node.val != key:
                    values.append(node.val)
                collect(node.right)

        def build(start: int, stop: int) -> TreeNode | None:
            if start == stop:
                return None
            middle = (start + stop) // 2
            left, right = build(start, middle), build(middle + 1, stop)
            return TreeNode(values[middle], left, right)

        collect(root)
        return build(0, len(values))
