"""A slot for every position

Number every position that a node could have, as a heap does: the root is slot
0, and the children of slot i are slots 2i + 1 and 2i + 2. Write the slots in
order, with a dot in each empty one. A value's place in the text then says
where it belongs, so reading back is simple. But each level has twice the slots
of the one above, used or not. One branch of 40 nodes can need a million
million of them.

Time O(2^h), for a tree of height h: every slot up to the last node is written.
Space O(2^h): the text has a word for each of those slots.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words: list[str] = []

        def write(node: TreeNode | None, slot: int) -> None:
            if not node:
                return
            while len(words) <= slot:
                words.append(".")
            words[slot] = str(node.val)
            write(node.left, 2 * slot + 1)
            write(node.right, 2 * slot + 2)

        write(root, 0)
        return " ".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        words = data.split()

        def read(slot: int) -> TreeNode | None:
            if slot >= len(words) or words[slot] == ".":
                return None
            node = TreeNode(int(words[slot]))
            node.left = read(2 * slot + 1)
            node.right = read(2 * slot + 2)
            return node

        return read(0)
