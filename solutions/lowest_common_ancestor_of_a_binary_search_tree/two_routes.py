"""List the route from the root to each node, and take the last shared stop.

Time O(h), space O(h), where h is the height.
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
