"""Where the target is to skip most of the input, a scan is too quick to time, so it is counted."""

from collections.abc import Iterable
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.runner import Runner
from harness.judge.work import SECOND, work_on
from harness.problem.case import Case, WorstCase
from harness.problem.definition import Kata
from harness.shapes.grids import Grid
from harness.worker.protocol import Run

# Reading over this share of a list at least this long is a scan.
SHARE_READ, MIN_SCANNED_LENGTH = 0.25, 400
# A grid is set against one whose side is this many times shorter.
SIDE_FACTOR = 4
# Growth by more than this power of the side is a scan. It leaves room for a factor of log n.
MAX_EXPONENTS = {"1": 0.75, "n": 1.75}


class Scan(NamedTuple):
    reads: int
    length: int

    def __str__(self) -> str:
        return f"{self.reads:,} reads of a list of {self.length:,}, where a few dozen are enough"


def forbids_scans(kata: Kata) -> bool:
    first = next(iter(kata.entry.params.values()))
    return bool(kata.growth and kata.growth.target == "1" and first.codec == "list")


def find_scan(runner: Runner, solution: Solution, cases: Iterable[Case]) -> Scan | None:
    for case in cases:
        scan = Scan(_reads(runner, solution, case), len(case.args[0]))
        if scan.length > MIN_SCANNED_LENGTH and scan.reads > SHARE_READ * scan.length:
            return scan
    return None


def find_grid_scan(kata: Kata, runner: Runner, solution: Solution) -> str | None:
    """Says how a solution scans a grid, if the target is at most linear in its side.

    A grid is small enough that a search and a scan can cost much the same, so growth decides.
    """
    target = kata.growth.target if kata.growth else None
    if target not in MAX_EXPONENTS or not _is_sized_by_its_side(kata):
        return None
    worst = kata.worst[0]
    cases = WorstCase(worst, worst.size // SIDE_FACTOR), WorstCase(worst)
    max_growth = SIDE_FACTOR ** MAX_EXPONENTS[target]
    if target == "1":
        fewer, more = (_reads(runner, solution, case) for case in cases)
        if more > max_growth * fewer and more > SHARE_READ * worst.size:
            return f"goes through the rows, with {more:,} reads for {worst.size:,} of them"
        return None
    # The reads are of rows alone, and a search may visit each row, so the work is measured.
    less, more = (work_on(runner, solution, case, SECOND) for case in cases)
    if more > max_growth * less:
        return (
            f"goes through the cells, so a side {SIDE_FACTOR} times as long takes "
            f"{more / max(less, 1):,.0f} times the work"
        )
    return None


def _is_sized_by_its_side(kata: Kata) -> bool:
    first = next(iter(kata.entry.params.values()), None)
    if not isinstance(first, Grid) or not kata.worst or kata.worst[0].size > first.max_length:
        return False
    return len(WorstCase(kata.worst[0]).args[0]) == kata.worst[0].size


def _reads(runner: Runner, solution: Solution, case: Case) -> int:
    outcome = runner.run(solution, case, Run(fresh=True, probe="reads")).outcome()
    return outcome.facts.get("reads", 0)
