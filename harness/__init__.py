"""Offline coding-interview practice. Only the names in `__all__` are public."""

from harness.worker.nodes import ListNode, Node, TreeNode

__all__ = ["ListNode", "Node", "TreeNode"]
__version__ = "1.0.0"
