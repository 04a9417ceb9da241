"""Lets a solution recurse as deep as it may on LeetCode."""

import functools
import sys
import threading
from collections.abc import Callable
from typing import Any

RECURSION_LIMIT = 550_000
# Windows refuses a stack of 256 MB or more.
STACK_BYTES = 255 * 2**20


def run_deep(function: Callable[[], None]) -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    # These two versions cap recursion through C at a few thousand calls, whatever the stack.
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        vars(functools)["_lru_cache_wrapper"] = cache_in_python
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=function)
    thread.start()
    thread.join()


def cache_in_python(
    function: Callable[..., Any], maxsize: int | None, typed: bool, info: Callable[..., Any]
) -> Callable[..., Any]:
    """What `lru_cache` wraps a function in. The library's own Python one is too slow."""
    results: dict[Any, Any] = {}
    hits = misses = 0
    missing = object()

    def cached(*args: Any, **kwargs: Any) -> Any:
        nonlocal hits, misses
        key = (*args, missing, *kwargs.items()) if kwargs else args
        if typed:
            key += tuple(map(type, (*args, *kwargs.values())))
        result = results.get(key, missing)
        if result is missing:
            misses += 1
            result = results[key] = function(*args, **kwargs) if kwargs else function(*args)
            if maxsize is not None and len(results) > maxsize:
                del results[next(iter(results))]
        else:
            hits += 1
            if maxsize is not None:
                results[key] = results.pop(key)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        results.clear()
        hits = misses = 0

    vars(cached).update(
        cache_clear=cache_clear, cache_info=lambda: info(hits, misses, maxsize, len(results))
    )
    return cached
