"""This passes, but deepcopy does the copying, and the statement asks you to do it yourself.
What must deepcopy remember, so that it does not go round a cycle for ever?
"""

from copy import deepcopy
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import Node


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        return deepcopy(node)
