"""Breadth-first search

Go down one level at a time. When a round begins, the queue holds just that
level, from left to right, so its last node is the visible one. Then replace
each node with its children, left before right, which leaves the next level in
order.

       6         queue      seen
      ╱ ╲        6          6
     2   9       2 9        9
    ╱ ╲          1 4        4
   1   4

Time O(n), for n nodes: each enters and leaves the queue once.
Space O(w), where the widest level has w nodes: the queue.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        queue = deque([root] if root else [])
        while queue:
            view.append(queue[-1].val)
            for _ in range(len(queue)):
                node = queue.popleft()
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
        return view
