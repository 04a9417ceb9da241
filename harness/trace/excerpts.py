"""The part of a run that fits a limit of steps: its start and, after a crash, its end."""

from typing import NamedTuple

from harness.trace.call_tree import Node, Sketch
from harness.trace.rows import Row, Rows, shown_events
from harness.worker.events import Log

STEPS_BEFORE_CRASH = 12
# A loop that repeats within this many steps, and changes nothing, is shown this many times.
MAX_ROUND_LENGTH, ROUNDS_SHOWN = 20, 2


class RowExcerpt(NamedTuple):
    head: list[Row]
    tail: list[Row]
    total: int
    # The run went on with no variable changing.
    ends_idle: bool


class CallExcerpt(NamedTuple):
    nodes: list[Node]
    head: list[Node]
    tail: list[Node]
    pictures: dict[Node, list[str]]
    crashed_in: Node | None
    is_search: bool


def _kept(count: int, limit: int, *, crashed: bool) -> tuple[int, int]:
    """Returns where the head ends, and where the tail begins."""
    if count <= limit:
        return count, count
    tail = min(STEPS_BEFORE_CRASH, (limit + 1) // 2) if crashed else 0
    return limit - tail, count - tail


def call_excerpt(
    nodes: list[Node], limit: int, sketch: Sketch | None, *, crashed: bool, is_search: bool
) -> CallExcerpt:
    head_end, tail_start = _kept(len(nodes), limit, crashed=crashed)
    head, tail = nodes[:head_end], nodes[tail_start:]
    pictures = {node: node.sketch(sketch) for node in head + tail if sketch and not node.children}
    unfinished = [node for node in nodes if not node.finished]
    crashed_in = unfinished[-1] if crashed and unfinished else None
    return CallExcerpt(nodes, head, tail, pictures, crashed_in, is_search)


def row_excerpt(log: Log, source: str, limit: int, *, crashed: bool) -> RowExcerpt:
    everything = shown_events(log)
    indexes = _without_idle_end(log, everything)
    head_end, tail_start = _kept(len(indexes), limit, crashed=crashed)
    head, tail = set(indexes[:head_end]), set(indexes[tail_start:])
    rows = list(Rows(log, source).at(head | tail))
    return RowExcerpt(
        [row for index, row in rows if index in head],
        [row for index, row in rows if index in tail],
        len(indexes),
        len(indexes) < len(everything),
    )


def _without_idle_end(log: Log, indexes: list[int]) -> list[int]:
    """Cuts an endless run a little after it has stopped changing anything."""
    events = [log["events"][index] for index in indexes]
    changes = [at for at, event in enumerate(events) if event.keys() & {"variables", "objects"}]
    idle_from = max(changes, default=0) + 1
    if not log["cut"] or len(indexes) - idle_from < ROUNDS_SHOWN * MAX_ROUND_LENGTH:
        return indexes
    round_length = len({event["site"] for event in events[idle_from:]})
    return indexes[: idle_from + ROUNDS_SHOWN * round_length]
