"""Your answers match code that links the end of each level to the start of the one below.
How does your code know that a level is over?
"""

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.next_trees import Node


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        nodes = [root] if root else []
        for node in nodes:
            if node.left and node.right:
                nodes += node.left, node.right
        for node, following in pairwise(nodes):
            node.next = following
        return root
