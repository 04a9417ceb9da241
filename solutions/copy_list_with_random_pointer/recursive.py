"""Recursion with a hash map

To copy a node, make a new one and give it the copies of the two nodes that it
points to. The links can form loops, so remember each node's copy, and store it
before following any link. A link that leads back then finds that copy and
stops, with no search.

Time O(n), for n nodes: each is copied once.
Space O(n): the map and the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(node: Node | None) -> Node | None:
            if not node:
                return None
            if node not in copies:
                copy = copies[node] = Node(node.val)
                copy.next = copy_of(node.next)
                copy.random = copy_of(node.random)
            return copies[node]

        return copy_of(head)
