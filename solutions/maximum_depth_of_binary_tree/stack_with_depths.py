"""Depth-first search with a stack

Give the root depth 1, and each child a depth one greater than its parent's.
The answer is then the greatest depth of any node, so one number can stand for
the whole path to it. The stack holds the nodes that are still to be visited,
each paired with its depth, and deepest is the best so far. The stack is an
ordinary list, so Python's limit on recursion does not apply.

Time O(n), for n nodes: each is pushed and popped once.
Space O(h), for a tree of height h: about one child waits on the stack for each
level.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        deepest = 0
        stack = [(root, 1)]
        while stack:
            node, depth = stack.pop()
            if node:
                deepest = max(deepest, depth)
                stack.append((node.right, depth + 1))
                stack.append((node.left, depth + 1))
        return deepest
