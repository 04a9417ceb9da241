"""The plot and the table of `compare`."""

import math
from collections.abc import Sequence

from harness.app.solving.compare import Measurements
from harness.cli.terminal import Span, clipped, line, say, width
from harness.text import duration, memory_size

PLOT_HEIGHT = 9
MAX_SIZES = 5
CELL, MAX_NAME_WIDTH = 9, 22
MARKS = "*abcdefghi"


def show_plot(everyone: Sequence[Measurements]) -> None:
    """Both axes are logarithmic, so that n and n² are straight lines of different slopes."""
    points = [
        (mark, size, max(seconds, 1e-6))
        for mark, series in zip(MARKS, everyone)
        for size, seconds in series.seconds.items()
    ]
    sizes, times = [point[1] for point in points], [point[2] for point in points]
    columns = min(width(), 79) - 12

    def scaled(value: float, among: list[int] | list[float], steps: int) -> int:
        span = math.log(max(among) / min(among)) or 1
        return round(math.log(value / min(among)) / span * (steps - 1))

    grid = [[" "] * columns for _ in range(PLOT_HEIGHT)]
    for mark, size, seconds in reversed(points):
        grid[-1 - scaled(seconds, times, PLOT_HEIGHT)][scaled(size, sizes, columns)] = mark
    labels = {0: duration(max(times)), PLOT_HEIGHT - 1: duration(min(times))}
    line()
    for index, row in enumerate(grid):
        marks = [Span(mark, "command" if mark == MARKS[0] else "") for mark in row]
        line(Span(f"{labels.get(index, ''):>8} {'┤' if index in labels else '│'}", "faint"), *marks)
    line(Span(" " * 9 + "└" + "─" * columns, "faint"))
    ends = f"n = {min(sizes):,}", f"{max(sizes):,}"
    middle = "CPU time, log scales".center(columns - len(ends[0]) - len(ends[1]))
    line(Span(" " * 10 + middle.join(ends), "faint"))


def _size_title(size: int) -> str:
    return f"n={size}" if size < 10**6 else f"n={size:.0e}".replace("+0", "").replace("+", "")


def _sizes_shown(everyone: Sequence[Measurements], room: int) -> list[int]:
    """Returns the largest that fit, and the last that yours reached."""
    sizes = sorted({size for series in everyone for size in series.seconds})
    if everyone[0].seconds and (last := max(everyone[0].seconds)) not in sizes[-room:]:
        return [last, *sizes[1 - max(room, 2) :]]
    return sizes[-max(1, min(room, MAX_SIZES)) :]


def show_table(everyone: Sequence[Measurements], probed_size: int, *, sized: bool) -> None:
    """A row for each solution, since their names are long and their sizes few."""
    name_width = min(MAX_NAME_WIDTH, max(len(series.solution) for series in everyone))
    counted = any(series.calls for series in everyone)
    probes = ["memory", "calls"] if counted else ["memory"]
    sizes = _sizes_shown(everyone, (width() - name_width - len("*   grows")) // CELL - len(probes))

    def row(name: str, cells: list[str], grows: str) -> str:
        text = name.ljust(name_width + 2) + "".join(cell.rjust(CELL) for cell in cells)
        return f"{text}  {grows}" if sized else text

    line()
    titles = [_size_title(size) if sized else "time" for size in sizes]
    line(Span(row("", titles + probes, "grows"), "strong"))
    for mark, series in zip(MARKS, everyone):
        times = series.seconds
        cells = [duration(times[size]) if size in times else "-" for size in sizes]
        cells.append("-" if series.peak_bytes is None else memory_size(series.peak_bytes))
        if counted:
            cells.append("-" if series.calls is None else f"{series.calls:,}")
        grows = "exp" if series.growth == "exponential" else series.growth or "?"
        text = row(f"{mark} {clipped(series.solution, name_width)}", cells, grows)
        line(Span(text, "command" if series is everyone[0] else ""))
    subject = "Peak memory (of objects, not the call stack) " + (
        "and calls are" if counted else "is"
    )
    at = f" at n = {probed_size:,}" if sized else ""
    say(f"{subject} measured{at}. A dash means that a run did not finish.", "faint", "")
