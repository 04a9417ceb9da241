"""Two passes with a hash map

Make all the nodes before you set any link, and it no longer matters whether a
link points forwards or back. The first pass maps each original to a bare copy.
The second translates both links through that map. The keys are nodes, not
values, as values may repeat. get gives None for a link that is None.

Time O(n), for n nodes: two passes, with O(1) look-ups.
Space O(n): the map.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies: dict[Node | None, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        node = head
        while node:
            copies[node].next = copies.get(node.next)
            copies[node].random = copies.get(node.random)
            node = node.next
        return copies.get(head)
