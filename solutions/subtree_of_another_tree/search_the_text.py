"""Serialise and search for a substring

Write each tree in preorder: a node, then its left subtree, then its right,
with # for a missing child. Every subtree is then one unbroken stretch of the
text, and the markers fix its shape and where it ends. So look for the text of
subRoot in the text of root. A comma before each word stops 2 from matching the
end of 12. A linear string search, such as Knuth-Morris-Pratt, does not start
afresh after each near miss. Here Python's `in` stands in for one.

      9       root      ,9,6,#,#,8,#,#
     ╱ ╲      subRoot           ,8,#,#
    6   8

Time O(n + m), for n nodes in root and m in subRoot: each is written once, and
the search is taken to be linear.
Space O(n + m): the two texts, and call stacks that are no larger.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def write(node: TreeNode | None, words: list[str]) -> None:
            if not node:
                words.append(",#")
                return
            words.append(f",{node.val}")
            write(node.left, words)
            write(node.right, words)

        text: list[str] = []
        wanted: list[str] = []
        write(root, text)
        write(subRoot, wanted)
        return "".join(wanted) in "".join(text)
