"""The shape of a quad tree."""

from harness.shapes.shape import Shape, Supplied

_QUAD_NODE = """
class Node:
    def __init__(self, val, isLeaf, topLeft=None, topRight=None,
                 bottomLeft=None, bottomRight=None):
        self.val, self.isLeaf = val, isLeaf
        self.topLeft, self.topRight = topLeft, topRight
        self.bottomLeft, self.bottomRight = bottomLeft, bottomRight
"""


class QuadTree(Shape):
    """A result, written level by level as [isLeaf, val] pairs. An inner node reads as [0,1]."""

    annotation = "Node"
    types = (list,)
    codec = "quad_tree"
    is_scalar = False
    supplied = (Supplied("Node", _QUAD_NODE),)
