"""Gives `heapq` the functions for max-heaps that it has from Python 3.14, as on LeetCode."""

import heapq
from typing import Any

# These have been there, as private names, in every version that we support.
_heapq: Any = heapq


def heappush_max(heap: list[Any], item: Any) -> None:
    heap.append(item)
    _heapq._siftdown_max(heap, 0, len(heap) - 1)


def heappushpop_max(heap: list[Any], item: Any) -> Any:
    return _heapq._heapreplace_max(heap, item) if heap and item < heap[0] else item


def add_to_heapq() -> None:
    if hasattr(heapq, "heapify_max"):
        return
    functions = {
        "heapify_max": _heapq._heapify_max,
        "heappop_max": _heapq._heappop_max,
        "heapreplace_max": _heapq._heapreplace_max,
        "heappush_max": heappush_max,
        "heappushpop_max": heappushpop_max,
    }
    vars(heapq).update(functions, __all__=[*heapq.__all__, *functions])
