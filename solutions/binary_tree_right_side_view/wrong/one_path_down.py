"""Your answers match code that follows a single path down the tree.
What do you see below the point where that path ends?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        while root:
            view.append(root.val)
            root = root.right or root.left
        return view
