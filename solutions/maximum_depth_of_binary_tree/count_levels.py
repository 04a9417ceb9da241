"""Breadth-first search

A walk from the root visits one node on each level, so the longest walk has as
many nodes as the tree has levels. There is no need to follow any walk: just
count the levels. The list level holds all the nodes of one depth, starting
with the root alone. Each round counts it, and replaces it with its children,
until there are none. Nothing recurses, so a very deep tree is safe.

Time O(n), for n nodes: each is in exactly one level.
Space O(w), for w nodes in the widest level: two levels are held at a time.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth = 0
        level = [root] if root else []
        while level:
            depth += 1
            below = []
            for node in level:
                if node.left:
                    below.append(node.left)
                if node.right:
                    below.append(node.right)
            level = below
        return depth
