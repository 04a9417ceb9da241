"""Lists of anything."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from harness.worker.codecs.codec import MAX_ITEMS, CaseContext, Codec, Unreadable, unchanged


def as_list(value: Any) -> Any:
    """Turns a set, view or generator into a list, since LeetCode has accepted these."""
    if isinstance(value, list | tuple | str | bytes | Mapping) or not isinstance(value, Iterable):
        return value
    items = list(islice(value, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise Unreadable(f"The result never ends: it gave over {MAX_ITEMS:,} items.")
    return items


def list_of(item: Codec) -> Codec:
    if item.build is unchanged and item.read is unchanged:
        return Codec(is_list=True)

    def read(result: Any, context: CaseContext) -> Any:
        items = as_list(result)
        if not isinstance(items, list | tuple):
            return result
        return [item.read(value, context) for value in items]

    return Codec(
        lambda values, context: [item.build(value, context) for value in values],
        read,
        item.classes,
        is_list=True,
    )
