"""Depth-first search, right side first

There is no need to hold a whole level. If you always visit the right subtree
before the left, the first node that you meet at any depth is the rightmost at
that depth. view has one value for each depth reached so far, so a depth is new
exactly when it equals the length of view.

Time O(n), for n nodes: one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view: list[int] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if not node:
                return
            if depth == len(view):
                view.append(node.val)
            visit(node.right, depth + 1)
            visit(node.left, depth + 1)

        visit(root, 0)
        return view
