"""`compare`."""

import math

from harness.catalogue import solutions
from harness.cli import verdict_screen
from harness.cli.desk import Target
from harness.cli.progress import progress_bar
from harness.cli.repeating import file_option
from harness.cli.terminal import Span, clipped, heading, line, next_step, say, width
from harness.judge import checking
from harness.judge.reports import Finding
from harness.measure import growth, timings
from harness.measure.timings import Series
from harness.problem import stub
from harness.problem.definition import Growth, GrowthClass
from harness.text import duration

PLOT_HEIGHT = 9
TABLE_ROWS = 5
MARKS = "*abcdefghi"
_GROWS: dict[GrowthClass | None, str] = {
    "1": "hardly grows",
    "n": "grows like n",
    "n²": "grows like n²",
    "n³": "grows like n³",
    "exponential": "grows at least exponentially",
    None: "shows no clear growth over these sizes",
}


def compare(target: Target) -> int:
    kata, solution = target.kata, target.solution()
    target.remember()
    if stub.is_untouched(kata, solution.source):
        return verdict_screen.nothing_to_run(target)
    if failure := checking.quick_failure(kata, solution):
        return _not_right_yet(target, failure)
    with progress_bar("Measuring") as update:
        everyone, probed_size = timings.compare(
            kata, [solution, *solutions.references(kata)], update
        )
    yours = everyone[0]
    heading("Compare", kata.title, *[f"n is {kata.growth.n_is}"] if kata.growth else ())
    if any(series.seconds for series in everyone):
        if kata.growth:
            _plot(everyone)
        _table(everyone, probed_size, sized=bool(kata.growth))
    line()
    if yours.stopped:
        return _not_right_yet(target, yours.stopped)
    behind = _conclusion(yours, kata.growth)
    next_step(
        f"kata hint {kata.name}" if behind else f"kata check {kata.name}{file_option(target.file)}"
    )
    return 0


def _not_right_yet(target: Target, failure: Finding) -> int:
    verdict = verdict_screen.verdict_words(failure.verdict).lower()
    say(f"✗ Your code gets a {verdict}. Get it right before you time it.", "bad", "")
    next_step(f"kata check {target.kata.name}{file_option(target.file)}")
    return 1


def _conclusion(yours: Series, wanted: Growth | None) -> bool:
    """Say how the solution grows, and whether that is worse than the target."""
    if not wanted:
        say("This input cannot grow, so there is no curve to fit.", indent="")
        return False
    found = yours.growth
    behind = bool(found and growth.CLASSES.index(found) > growth.CLASSES.index(wanted.target))
    target = "constant or log n" if wanted.target == "1" else wanted.target
    say(f"Yours {_GROWS[found]}, the target is {target}.", "note" if behind else "strong", "")
    if wanted.beyond:
        say("The larger sizes are past the constraints. `check` does not use them.", "faint", "")
    if "n" in (found, wanted.target):
        say("Timing cannot tell n from n log n.", "faint", "")
    return behind


def _plot(everyone: list[Series]) -> None:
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


def _bytes(count: int) -> str:
    return f"{count / 2**20:.1f} MB" if count >= 2**20 else f"{count / 2**10:.1f} KB"


def _table(everyone: list[Series], probed_size: int, *, sized: bool) -> None:
    """A row for each solution, since their names are long and their sizes few."""
    name_width = min(22, max(len(series.solution.name) for series in everyone))
    counted = any(series.probed.get("calls") for series in everyone)
    room = (width() - name_width - 2 - 9 * (1 + counted) - 7) // 9
    sizes = sorted({size for series in everyone for size in series.seconds})
    if everyone[0].seconds and (last := max(everyone[0].seconds)) not in sizes[-room:]:
        sizes = [last, *sizes[1 - max(room, 2) :]]
    else:
        sizes = sizes[-max(1, min(room, TABLE_ROWS)) :]
    titles = [f"n={size}" if sized else "time" for size in sizes] + ["memory"] + ["calls"] * counted
    line()
    line(
        Span(
            " " * (name_width + 2) + "".join(f"{title:>9}" for title in titles) + "  grows" * sized,
            "strong",
        )
    )
    for mark, series in zip(MARKS, everyone):
        cells = [
            duration(series.seconds[size]) if size in series.seconds else "-" for size in sizes
        ]
        cells.append(_bytes(series.probed["bytes"]) if "bytes" in series.probed else "-")
        cells += [f"{series.probed['calls']:,}" if "calls" in series.probed else "-"] * counted
        grows = {"exponential": "exp", None: "?"}.get(series.growth, series.growth) if sized else ""
        name = clipped(series.solution.name, name_width).ljust(name_width)
        text = f"{mark} {name}{''.join(f'{cell:>9}' for cell in cells)}  {grows}"
        line(Span(text, "command" if series is everyone[0] else ""))
    at = f" at n = {probed_size:,}" * sized
    probes = (
        "Peak memory (of objects, not the call stack)"
        + " and calls are" * counted
        + " is" * (not counted)
    )
    say(f"{probes} measured{at}. A dash means that time ran out.", "faint", "")
