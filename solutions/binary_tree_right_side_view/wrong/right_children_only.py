"""Your answers match code that follows right children and nothing else.
What hides a left child that has no sibling?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        while root:
            view.append(root.val)
            root = root.right
        return view
