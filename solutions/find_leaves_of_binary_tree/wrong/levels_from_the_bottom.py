"""Your answers match code that lists the levels of the tree from the bottom up.
In which round does a leaf fall if it is right next to the root?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def findLeaves(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows[::-1]
