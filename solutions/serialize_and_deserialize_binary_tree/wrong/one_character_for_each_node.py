"""Your answers match code that reads one character for each node.
What do you write for 25, or for -3, and where does the reader think that it ends?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        if not root:
            return "#"
        return str(root.val) + self.serialize(root.left) + self.serialize(root.right)

    def deserialize(self, data: str) -> TreeNode | None:
        characters = iter(data)

        def read() -> TreeNode | None:
            character = next(characters)
            return None if character == "#" else TreeNode(int(character), read(), read())

        return read()
