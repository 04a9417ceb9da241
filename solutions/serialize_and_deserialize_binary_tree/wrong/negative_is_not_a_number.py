"""Your answers match code that takes every negative value for a missing node.
What does your test for a number make of a minus sign?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        if not root:
            return "x"
        return f"{root.val} {self.serialize(root.left)} {self.serialize(root.right)}"

    def deserialize(self, data: str) -> TreeNode | None:
        words = iter(data.split())

        def read() -> TreeNode | None:
            word = next(words)
            return TreeNode(int(word), read(), read()) if word.isdigit() else None

        return read()
