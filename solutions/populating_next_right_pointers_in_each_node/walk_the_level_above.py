"""Walk the level above

The list of a level is not needed, because a level that has been linked is a list
already. Walk along it by next. At each node, link the left child to the right one,
and the right child to the left child of the node's neighbour. That finishes the
level below, which can then be walked in its turn.

    ┌─3─┐ → ┌─6─┐
    9 → 2 → 5 → 4

Time O(n), for n nodes: each parent is visited once.
Space O(1): it keeps two nodes.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.next_trees import Node


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        first = root
        while first and first.left:
            node: Node | None = first
            while node and node.left and node.right:
                node.left.next = node.right
                if node.next:
                    node.right.next = node.next.left
                node = node.next
            first = first.left
        return root
