"""Breadth-first search with null markers

Write the root, and then the two children of each node, in the order that the
nodes were written. A missing child is written as null, and has no children of
its own, so empty parts of the tree take no more room. The list places grows as
it is read, like a queue.

To read back, make a node or None for each word. After the root, the words come
in pairs, and the pairs are in the same order as their parents. So go through
the real nodes, and give each the next two places from the iterator children.
Neither method recurses.

      8        8,  -3,25,  null,6,  null,null,  null,null
     ╱ ╲           under   under    under       under
    -3  25         8       -3       25          6
      ╲
       6

Time O(n), for n nodes: each method handles 2n + 1 words once.
Space O(n): the list of places, and the text.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness import TreeNode

GAP = "null"


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        places = [root]
        for node in places:
            if node:
                places += node.left, node.right
        return ",".join(str(node.val) if node else GAP for node in places)

    def deserialize(self, data: str) -> TreeNode | None:
        words = data.split(",")
        places = [None if w == GAP else TreeNode(int(w)) for w in words]
        children = iter(places[1:])
        for node in places:
            if node:
                node.left, node.right = next(children), next(children)
        return places[0]
