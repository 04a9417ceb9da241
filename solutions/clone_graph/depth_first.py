"""Depth-first search with a hash map

To copy a node, make a new one and give it the copies of the node's neighbors. Done
blindly that never ends, since every edge leads back. So keep copies, a map from each
original to its one copy. It says both whether a node has been met and what to link to.

The order matters: a copy enters the map before its neighbors are copied. A route that
leads back then finds the unfinished copy, links to it and stops. That copy is completed
when the calls return to it.

Time O(n + e), for n nodes and e edges: each node is copied once, and each edge is
followed from both ends.
Space O(n), not counting the copy: the map, and a call stack up to n deep.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                copy = copies[original] = Node(original.val)
                for neighbor in original.neighbors:
                    copy.neighbors.append(copy_of(neighbor))
            return copies[original]

        return copy_of(node) if node else None
