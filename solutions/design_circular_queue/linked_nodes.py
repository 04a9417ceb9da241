"""Singly linked list

In a chain of nodes, nothing has to shift. Keep a pointer to each end: add
after the tail, and remove by moving the head on. A value that joins an empty
queue is both ends at once. Memory is used only for the values held, but each
one costs a new node.

Time O(1) for each call: at most two links change.
Space O(k), with room for k values: a node for each.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import ListNode


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.free = k
        self.head: ListNode | None = None
        self.tail = ListNode()  # meaningless while the queue is empty

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        node = ListNode(value)
        if self.head:
            self.tail.next = node
        else:
            self.head = node
        self.tail = node
        self.free -= 1
        return True

    def deQueue(self) -> bool:
        if not self.head:
            return False
        self.head = self.head.next
        self.free += 1
        return True

    def Front(self) -> int:
        return self.head.val if self.head else -1

    def Rear(self) -> int:
        return self.tail.val if self.head else -1

    def isEmpty(self) -> bool:
        return self.head is None

    def isFull(self) -> bool:
        return self.free == 0
