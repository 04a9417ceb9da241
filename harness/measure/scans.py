"""Where the target is log n, a scan is too quick to time, so its reads are counted."""

from collections.abc import Iterable
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.judge.runner import Runner
from harness.problem.case import Case
from harness.problem.definition import Kata
from harness.worker.protocol import Run

# Reading over this share of a list at least this long is a scan.
SHARE_READ, MIN_SCANNED_LENGTH = 0.25, 400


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
        outcome = runner.run(solution, case, Run(fresh=True, probe="reads")).outcome()
        scan = Scan(outcome.facts.get("reads", 0), len(case.args[0]))
        if scan.length > MIN_SCANNED_LENGTH and scan.reads > SHARE_READ * scan.length:
            return scan
    return None
