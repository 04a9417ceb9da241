"""Count the children that are left

Only the parent of a fallen leaf can become a new leaf, so there is no need to search
for them. Note each node's parent and how many children it has. When a leaf falls,
lower its parent's count, and a parent that reaches zero joins the next round. This
is a topological sort, taken one layer at a time.

Time O(n), for n nodes: each is noted once and falls once.
Space O(n): a parent and a count for each node.
"""

from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def findLeaves(self, root: TreeNode | None) -> list[list[int]]:
        nodes = [root] if root else []
        parent = {}
        for node in nodes:
            for child in (node.left, node.right):
                if child:
                    parent[child] = node
                    nodes.append(child)
        children_left = Counter(parent.values())
        leaves = [node for node in nodes if not children_left[node]]
        rounds = []
        while leaves:
            rounds.append([leaf.val for leaf in leaves])
            bare = []
            for leaf in leaves:
                if above := parent.get(leaf):
                    children_left[above] -= 1
                    if not children_left[above]:
                        bare.append(above)
            leaves = bare
        return rounds
