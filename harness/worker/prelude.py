"""The names that LeetCode gives a solution without an import."""

import builtins
import functools
import importlib
import importlib.util
import os
from types import CodeType, ModuleType
from typing import Any

from harness.worker import max_heaps
from harness.worker.nodes import ListNode, Node, TreeNode

NODES = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node}
MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "io", "sys", "json"),
)
SORTED_NAMES = {"sortedcontainers", "SortedList", "SortedDict", "SortedSet", "SortedKeyList"}


def _star(module: ModuleType) -> dict[str, Any]:
    public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    return {name: getattr(module, name) for name in public}


@functools.cache
def standard_names() -> dict[str, Any]:
    """The order matters: `pow` ends up as the builtin, and `bisect` as the module."""
    max_heaps.add_to_heapq()
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: dict[str, Any] = {}
    for module in (*modules.values(), builtins):
        names |= _star(module)
    # Only the module, since its `open` is not the builtin.
    modules["os"] = os
    return names | modules | _star(importlib.import_module("typing"))


def _mentioned(code: CodeType) -> set[str]:
    inner = (_mentioned(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def names_for(code: CodeType) -> dict[str, Any]:
    names = dict(standard_names())
    # It is slow to import, and few solutions use it.
    if SORTED_NAMES & _mentioned(code) and importlib.util.find_spec("sortedcontainers"):
        module = importlib.import_module("sortedcontainers")
        names |= _star(module) | {"sortedcontainers": module}
    return names
