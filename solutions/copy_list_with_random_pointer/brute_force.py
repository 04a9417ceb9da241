"""Find each target by position

Make the new nodes first, in a list beside a list of the originals. A random
link points to some position in the original, and its copy must point to the
same position in the copy. The waste is in finding that position, by a search
from the start each time.

Time O(n²), for n nodes: a search for each random link.
Space O(n): the two lists.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        originals = []
        while head:
            originals.append(head)
            head = head.next
        copies = [Node(node.val) for node in originals]
        for copy, following in pairwise(copies):
            copy.next = following
        for node, copy in zip(originals, copies):
            if node.random:
                copy.random = copies[originals.index(node.random)]
        return copies[0] if copies else None
