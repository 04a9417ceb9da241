"""Interleave the copies

The map only says where a node's copy is, and the chain can say that itself.
Put each copy right after its original. The copy of node.random is then
node.random.next. Set all the random links while that holds, and only then
separate the chains, which restores the original.

    A → B → C                    the original
    A → a → B → b → C → c        if A points to C, a points to C.next
    A → B → C    a → b → c       separated

Time O(n), for n nodes: three passes.
Space O(1), besides the copy: a few pointers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next
        node = head
        while node and node.next:
            if node.random:
                node.next.random = node.random.next
            node = node.next.next
        dummy = tail = Node(0)
        node = head
        while node and node.next:
            tail.next = node.next
            tail = node.next
            node.next = tail.next
            node = node.next
        return dummy.next
