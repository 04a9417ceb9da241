"""Gather and sort

Forget that the tree has any order. Visit every node, in whatever order a stack
gives them, and put its value in a list. Once that list is sorted, the value of
rank k is at index k - 1. This works on any binary tree, which is its weakness:
it pays to sort values that a search tree already keeps in order, and it reads
them all even when k is 1.

Time O(n log n), for n nodes: sorting costs more than the walk.
Space O(n): the list holds every value.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        values = []
        stack = [root]
        while stack:
            node = stack.pop()
            if node:
                values.append(node.val)
                stack.append(node.left)
                stack.append(node.right)
        values.sort()
        return values[k - 1]
