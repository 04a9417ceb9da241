"""A list for each level

Neighbours on a level are neighbours in a list of that level's nodes, from left to
right. So start with a list of the root alone. Link each node in the list to the
one after it, and then make the list of all their children. This never relies on
the tree being perfect.

Time O(n), for n nodes: each is in one list.
Space O(n): the last level holds half of the nodes.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.next_trees import Node


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        level = [root] if root else []
        while level:
            for node, neighbour in pairwise(level):
                node.next = neighbour
            pairs = [(node.left, node.right) for node in level]
            level = [child for pair in pairs for child in pair if child]
        return root
