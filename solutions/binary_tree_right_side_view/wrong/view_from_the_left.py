"""Your answers match code that keeps the leftmost node of each level.
In the order that you visit a level, does the visible node come first or last?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[0].val)
            level = [child for node in level for child in (node.left, node.right) if child]
        return view
