"""This passes, but deepcopy makes the new chain, and the statement asks you to make it
yourself.
Given an old node, how would you find its copy?
"""

from copy import deepcopy
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.random_lists import Node


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        return deepcopy(head)
