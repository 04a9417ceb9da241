"""Recursive depth-first search

Let each subtree report what it found, so that nothing is searched twice. A
node that hears from both sides has p on one and q on the other: it is the
answer, and reports itself. A node that hears from one side passes that report
on.

A call stops at p or q without looking below. If the other is down there, this
node is the answer, and it reaches the top since no other branch reports
anything. That relies on both being in the tree.

       4        p = 7, q = 1
      ╱ ╲       7 and 1 report themselves
     9   2      9 hears from both sides, and reports 9
    ╱ ╲         2 reports None
   7   1        4 hears only 9, and passes it on

Time O(n), for n nodes: at most one visit each.
Space O(h), for height h: the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            left, right = search(node.left), search(node.right)
            if left and right:
                return node
            return left or right

        answer = search(root)
        assert answer
        return answer
