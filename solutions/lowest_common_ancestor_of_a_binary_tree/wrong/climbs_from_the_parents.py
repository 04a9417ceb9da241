"""Your answers match code that starts its climbs above p and q.
If q hangs below p, is p in the list of ancestors that you compare?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        parent = {root: root}
        nodes = [root]
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    parent[child] = node
                    nodes.append(child)
        above = {root}
        while p is not root:
            p = parent[p]
            above.add(p)
        q = parent[q]
        while q not in above:
            q = parent[q]
        return q
