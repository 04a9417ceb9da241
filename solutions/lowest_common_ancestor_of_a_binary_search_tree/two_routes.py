"""Compare the two paths

The ancestors of a node are the stops on the route to it from the root, itself
included. In a search tree that route needs no exploring: go left when the
goal's value is smaller, and right when it is larger. List the route to p and
the route to q. They start as one, and once they part they never meet again. So
the last stop that they share is the deepest common ancestor.

Time O(h), for a tree of height h: each route has at most h stops.
Space O(h): both routes are stored.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def route(goal: TreeNode) -> list[TreeNode]:
            stops = []
            node: TreeNode | None = root
            while node and node is not goal:
                stops.append(node)
                node = node.left if goal.val < node.val else node.right
            return [*stops, goal]

        shared = [a for a, b in zip(route(p), route(q)) if a is b]
        return shared[-1]
