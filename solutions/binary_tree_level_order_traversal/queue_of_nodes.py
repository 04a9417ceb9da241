"""Breadth-first search

The children of one level, taken from left to right, are the next level in
order. So there is no need to go back to the root. At the start of each round,
the queue holds one whole level and nothing else. Take exactly that many nodes
from the front, note their values, and add their children at the back.
range(len(queue)) reads the length only once, so those children wait for the
next round.

        5        queue [5]       take 1, add 8 and 2
       ╱ ╲
      8   2      queue [8, 2]    take 2, add 6 and 4
       ╲   ╲
        6   4    queue [6, 4]    take 2, add nothing

Time O(n), for n nodes: each joins and leaves the queue once.
Space O(w), for w nodes in the widest level: the queue, with the output not
counted.
"""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            level = []
            for _ in range(len(queue)):
                node = queue.popleft()
                level.append(node.val)
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            levels.append(level)
        return levels
