"""Breadth-first search on pairs

Walk both trees together, and stop at the first difference. Each pair in the
queue is one place in both trees: its two nodes were reached by the same turns
from their roots. Two missing nodes agree. One missing node, or two unequal
values, settle the answer. Otherwise queue the left children as a pair, and
then the right ones. If the queue runs out, every place has agreed. Nothing
recurses, so very deep trees are safe.

Time O(n), for n nodes in the smaller tree: only places that both trees fill
add more pairs.
Space O(w), for w nodes in the widest level: the queue holds parts of two
levels at most.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        pairs = deque([(p, q)])
        while pairs:
            a, b = pairs.popleft()
            if not a and not b:
                continue
            if not a or not b or a.val != b.val:
                return False
            pairs.append((a.left, b.left))
            pairs.append((a.right, b.right))
        return True
