"""Serialise and compare

Turn each tree into a list, and compare the lists. Values alone would not do,
as a lone child reads the same on either side. So places lists the root and
then both children of each node in turn, with None for a missing one. It grows
while the loop reads it, like a queue. Only one tree can be rebuilt from such a
list, so equal lists mean equal trees. Both trees are read to the end, even
when their roots differ.

Time O(n), for n nodes in the larger tree: each node is written once.
Space O(n): a tree of n nodes fills 2n + 1 places.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def written(root: TreeNode | None) -> list[int | None]:
            places = [root]
            for node in places:
                if node:
                    places += node.left, node.right
            return [node.val if node else None for node in places]

        return written(p) == written(q)
