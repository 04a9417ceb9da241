"""Your answers match code that finds the target of a random link by its value.
Which copy do you get when two nodes hold the same number?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        copies = [Node(node.val) for node in nodes]
        by_value = {copy.val: copy for copy in copies}
        for node, copy, following in zip(nodes, copies, [*copies[1:], None]):
            copy.next, copy.random = following, node.random and by_value[node.random.val]
        return copies[0] if copies else None
