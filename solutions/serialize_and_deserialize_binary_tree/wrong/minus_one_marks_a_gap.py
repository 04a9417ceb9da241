"""Your answers match code that takes a node with the value -1 for a missing one.
How can the reader tell the two apart?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        if not root:
            return "-1"
        return f"{root.val},{self.serialize(root.left)},{self.serialize(root.right)}"

    def deserialize(self, data: str) -> TreeNode | None:
        values = map(int, data.split(","))

        def read() -> TreeNode | None:
            value = next(values)
            return None if value == -1 else TreeNode(value, read(), read())

        return read()
