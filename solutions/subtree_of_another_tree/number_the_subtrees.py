"""Subtree hashing

Comparing two subtrees node by node is slow. Give each distinct subtree a
number instead, so that copies share one. Work from the leaves up, with 0 for
an empty tree. A subtree is fixed by three things: its value, its left
subtree's number and its right subtree's number. The dict numbers maps each
such triple to a number, and hands out the next one when the triple is new.
Different subtrees never share a number.

Number all of root first, and then subRoot. If subRoot gets a number that was
already in use, root holds a copy of it.

      9       (6, 0, 0) is 1, (8, 0, 0) is 2, and (9, 1, 2) is 3
     ╱ ╲
    6   8     a lone 8 is (8, 0, 0) again, so it gets 2: a copy

Time O(n + m), for n nodes in root and m in subRoot: each takes one look-up in
the dict.
Space O(n + m): one entry for each distinct subtree, and the call stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        numbers: dict[tuple[int, int, int], int] = {}

        def number(node: TreeNode | None) -> int:
            if not node:
                return 0
            parts = (node.val, number(node.left), number(node.right))
            return numbers.setdefault(parts, len(numbers) + 1)

        last_in_root = number(root)
        return number(subRoot) <= last_in_root
