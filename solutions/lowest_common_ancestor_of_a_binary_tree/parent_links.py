"""Parent pointers

The task would be easy if you could climb, so walk the tree once and note each
node's parent. Climb from p to the root, and put the nodes on the way in a set.
Then climb from q. The first node that is in the set is above both, and no
deeper node is.

Time O(n), for n nodes: one walk and two climbs.
Space O(n): the map of parents.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        parent: dict[TreeNode, TreeNode] = {}
        stack = [root]
        while stack:
            node = stack.pop()
            for child in (node.left, node.right):
                if child:
                    parent[child] = node
                    stack.append(child)
        above_p = {p}
        while p is not root:
            p = parent[p]
            above_p.add(p)
        while q not in above_p:
            q = parent[q]
        return q
