"""The part of a run that fits a limit of steps: its start and, after a failure, where it failed."""

from typing import NamedTuple

from harness.problem.definition import Kata
from harness.trace.call_tree import Node
from harness.trace.meaning.boards import find_board
from harness.trace.meaning.holdings import Holdings
from harness.trace.meaning.structures import NodeClass, node_classes
from harness.trace.meaning.tables import input_grids, tables_in
from harness.trace.pictures import UPWARD, ChainClasses, ChainFields, draw_board
from harness.trace.recording import Trace
from harness.trace.rows import Row, Rows, shown_events
from harness.worker.events import Log

STEPS_BEFORE_FAILURE = 12


class RowExcerpt(NamedTuple):
    head: list[Row]
    tail: list[Row]
    total: int


class CallExcerpt(NamedTuple):
    nodes: list[Node]
    head: list[Node]
    tail: list[Node]
    pictures: dict[Node, list[str]]
    crashed_in: Node | None
    is_search: bool


def _kept(count: int, limit: int, *, with_tail: bool) -> tuple[int, int]:
    """Returns where the head ends, and where the tail begins."""
    if count <= limit:
        return count, count
    tail = min(STEPS_BEFORE_FAILURE, (limit + 1) // 2) if with_tail else 0
    return limit - tail, count - tail


def call_excerpt(
    kata: Kata, traced: Trace, nodes: list[Node], limit: int, *, is_search: bool
) -> CallExcerpt:
    assert traced.log
    crashed = not (traced.finding.outcome.returned or traced.log["cut"])
    head_end, tail_start = _kept(len(nodes), limit, with_tail=crashed)
    head, tail = nodes[:head_end], nodes[tail_start:]
    pictures = {}
    # A board in text has no labels to say which way up a learner's code holds it.
    if kata.places_queens and traced.solution.shipped:
        (side,) = traced.case.args
        board = find_board(traced.log, side)
        leaves = [node for node in head + tail if not node.children]
        pictures = {node: draw_board(board.queens[node.start], side) for node in leaves if board}
    unfinished = [node for node in nodes if not node.finished]
    crashed_in = unfinished[-1] if crashed and unfinished else None
    return CallExcerpt(nodes, head, tail, pictures, crashed_in, is_search)


def row_excerpt(kata: Kata, traced: Trace, limit: int) -> RowExcerpt:
    assert traced.log
    indexes, opening = shown_events(traced.log), None if traced.end else traced.opening
    if opening and opening.kind in ("answer", "repeat"):
        indexes = [index for index in indexes if index <= opening.step]
    head_end, tail_start = _kept(len(indexes), limit, with_tail=bool(opening))
    head = _rows(kata, traced, traced.log, indexes[:head_end])
    tail = _later_rows(kata, traced, traced.log, indexes[tail_start - 1 :])
    return RowExcerpt([row for _, row in head], tail, len(indexes))


def last_rows(kata: Kata, traced: Trace) -> list[Row]:
    """Returns the steps that lead to a failure which comes after the first part of the log."""
    if not traced.end or not traced.opening:
        return []
    indexes = [index for index in shown_events(traced.end) if index <= traced.opening.step]
    return _later_rows(kata, traced, traced.end, indexes[-STEPS_BEFORE_FAILURE - 1 :])


def _later_rows(kata: Kata, traced: Trace, log: Log, indexes: list[int]) -> list[Row]:
    """The first step is left out. It is there so that the second shows only what it changed."""
    rows = _rows(kata, traced, log, indexes) if indexes[1:] else []
    return [row for index, row in rows if index != indexes[0]]


def _rows(kata: Kata, traced: Trace, log: Log, indexes: list[int]) -> list[tuple[int, Row]]:
    holdings = Holdings(log)
    tables = tables_in(log, holdings, input_grids(kata, traced.case))
    classes = node_classes(log, holdings)
    chains: ChainClasses = {
        name: links for name, found in classes.items() if (links := _chain_fields(found))
    }
    rows = Rows(log, traced.solution.source, tables, chains, _next_tree(classes, holdings))
    return list(rows.at(set(indexes)))


def _chain_fields(found: NodeClass) -> ChainFields | None:
    if found["family"] == "chain":
        child = "child" if "child" in found["aside"] else ""
        return ChainFields(found["forward"][0], "".join(found["back"]), child)
    return ChainFields(UPWARD) if found["is_supplied"] and found["back"] == [UPWARD] else None


def _next_tree(classes: dict[str, NodeClass], holdings: Holdings) -> int | None:
    """Returns the root of the input, if that is a tree with `next`. It is the first node met."""
    names = {name for name, found in classes.items() if "next" in found["aside"]}
    return min((n for n, obj in holdings.objects.items() if obj["name"] in names), default=None)
