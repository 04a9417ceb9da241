"""The board of a search for queens, where some variable agrees with one at every step.

Each call of a recursive function is made with one more queen than its caller. A reading of a
variable counts only if it shows just that, through the whole run.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from harness.trace.replay import plain, recursive_sites, replay
from harness.worker.events import Log

Square = tuple[int, int]
# What a value marks as taken: columns or squares. None if it cannot be read in that way.
Marks = Callable[[Any, int], set[Any] | None]


class Board(NamedTuple):
    # The function that searches.
    site: int
    # The variable that it was read from.
    source: str
    # The variables that held each queen's two coordinates as it was placed, or "".
    axes: tuple[str, str]
    # It shows a queen only once a call is made with it.
    is_by_calls: bool
    # By step.
    queens: list[tuple[Square, ...]]


class _Disagreement(Exception):
    pass


class _Look(NamedTuple):
    """A step, seen from the innermost call of the search."""

    call: int | None
    is_start: bool
    values: dict[str, Any]


def find_board(log: Log, side: int) -> Board | None:
    for site in sorted(recursive_sites(log)):
        search = _Search(log, site, side)
        if board := search.board():
            return board
    return None


def _members(value: Any, side: int) -> set[Any] | None:
    is_columns = isinstance(value, list) and all(type(item) is int for item in value)
    return set(value) if is_columns and len(set(value)) == len(value) else None


def _flags(value: Any, side: int) -> set[Any] | None:
    is_flags = isinstance(value, list) and len(value) == side and all(v in (0, 1) for v in value)
    return {column for column in range(side) if value[column]} if is_flags else None


def _bits(value: Any, side: int) -> set[Any] | None:
    is_mask = type(value) is int and 0 <= value < 1 << side
    return {column for column in range(side) if value >> column & 1} if is_mask else None


def _pairs(value: Any, side: int) -> set[Any] | None:
    def is_pair(item: Any) -> bool:
        return isinstance(item, list | tuple) and list(map(type, item)) == [int, int]

    return set(map(tuple, value)) if isinstance(value, list) and all(map(is_pair, value)) else None


def _cells(value: Any, side: int) -> set[Any] | None:
    if not isinstance(value, list):
        return None
    if not all(isinstance(row, list | str) and len(row) == side for row in value):
        return None
    cells = ((r, c, cell) for r, row in enumerate(value) for c, cell in enumerate(row))
    return {(r, c) for r, c, cell in cells if cell in ("Q", "q", 1)}


# The first kind names both coordinates, so it is believed over the second.
_READINGS: tuple[tuple[Marks | None, ...], ...] = (
    (_cells, _pairs),
    (_members, _flags, _bits, None),
)


class _Search:
    """The calls of one recursive function."""

    def __init__(self, log: Log, site: int, side: int) -> None:
        self._site, self._side = site, side
        self._looks: list[_Look] = []
        self._callers: dict[int, int | None] = {}
        # For each call but the first: its caller's variables as it was made.
        self._made_with: dict[int, dict[str, Any]] = {}
        nearest: dict[int | None, int | None] = {None: None}
        frames: dict[int | None, Any] = {None: {}}
        for moment in replay(log):
            index, is_start = moment.event["call"], False
            if moment.event["kind"] == "call":
                above = nearest[index] = nearest[log["calls"][index]["parent"]]
                if is_start := moment.event["site"] == site:
                    nearest[index], self._callers[index] = index, above
                    if above is not None:
                        self._made_with[index] = frames[above]
            if (call := nearest[index]) == index:
                frames[index] = moment.variables
            values = {name: plain(value, moment.objects) for name, value in frames[call].items()}
            self._looks.append(_Look(call, is_start, values))

    def board(self) -> Board | None:
        names = next((list(look.values) for look in self._looks if look.is_start), [])
        for readings in _READINGS:
            boards = list(self._agreeing(names, readings))
            if boards:
                is_unanimous = len({repr(placed) for _, placed in boards}) == 1
                return boards[0][0] if is_unanimous else None
        return None

    def _agreeing(
        self, names: list[str], readings: tuple[Marks | None, ...]
    ) -> Iterator[tuple[Board, dict[int, Square]]]:
        for marks in readings:
            for name in names:
                with suppress(_Disagreement):
                    queens, placed = self._follow(name, marks)
                    yield Board(self._site, name, self._axes(placed), marks is None, queens), placed

    def _follow(
        self, name: str, marks: Marks | None
    ) -> tuple[list[tuple[Square, ...]], dict[int, Square]]:
        """Returns the queens at each step, and the one that each call was made with."""
        paths: dict[int | None, tuple[Square, ...]] = {None: ()}
        starts: dict[int, Any] = {}
        placed: dict[int, Square] = {}
        tried: defaultdict[int, set[Square]] = defaultdict(set)
        directions: set[bool] = set()
        queens = []
        for call, is_start, values in self._looks:
            value, pending = values.get(name), None
            if is_start and call is not None:
                starts[call], paths[call] = value, ()
                if (caller := self._callers[call]) is not None:
                    depth = len(paths[caller])
                    if marks:
                        square = self._added(marks, starts[caller], value, depth, directions)
                    else:
                        square = self._at_depth(paths[caller], value)
                    if not square or square in tried[caller]:
                        raise _Disagreement
                    tried[caller].add(square)
                    placed[call], paths[call] = square, (*paths[caller], square)
            elif call is not None and marks:
                pending = self._added(marks, starts[call], value, len(paths[call]), directions)
            queens.append((*paths[call], pending) if pending else paths[call])
        if not placed or len(directions) > 1:
            raise _Disagreement
        return queens, placed

    def _added(
        self, marks: Marks, before: Any, now: Any, depth: int, directions: set[bool]
    ) -> Square | None:
        """A variable may list what is taken or what is free, but must keep to one direction."""
        old, new = marks(before, self._side), marks(now, self._side)
        if old is None or new is None or len(old ^ new) > 1:
            raise _Disagreement
        if old == new:
            return None
        directions.add(new > old)
        (mark,) = old ^ new
        return self._on_board(mark if isinstance(mark, tuple) else (depth, mark))

    def _at_depth(self, path: tuple[Square, ...], value: Any) -> Square:
        """Reads a list that has the column of each row so far, and perhaps leftovers after them."""
        depth = len(path)
        if not isinstance(value, list) or len(value) <= depth or type(value[depth]) is not int:
            raise _Disagreement
        if value[:depth] != [column for _, column in path]:
            raise _Disagreement
        return self._on_board((depth, value[depth]))

    def _on_board(self, square: Square) -> Square:
        if not all(0 <= at < self._side for at in square):
            raise _Disagreement
        return square

    def _axes(self, placed: dict[int, Square]) -> tuple[str, str]:
        def holder(axis: int) -> str:
            def holds(name: str, call: int) -> bool:
                value = self._made_with[call].get(name)
                return type(value) is int and value == placed[call][axis]

            names = self._made_with[next(iter(placed))]
            return next((name for name in names if all(holds(name, call) for call in placed)), "")

        return holder(0), holder(1)
