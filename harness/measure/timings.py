"""Measures solutions side by side as the input grows."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from harness.catalogue.solutions import Solution
from harness.judge.limits import limits_for
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.runner import Runner
from harness.judge.verdicts import judge_case, judge_load
from harness.measure import growth
from harness.measure.scans import Scan, find_scan, forbids_scans
from harness.problem import suite
from harness.problem.case import Case, WorstCase
from harness.problem.definition import GrowthClass, Kata
from harness.worker.protocol import Facts, Probe, Run

TIMING_SECONDS = 5.5
PROBING_SECONDS = 1.5
MAX_RUN_SECONDS = 1.2
# A short run is repeated, and the best is taken.
REPEAT_FOR, MAX_REPEATS = 0.04, 5
MORE_SWEEPS, SWEEP_SECONDS = 3, 0.8
# The probes slow a run many times over, so they get a size that runs within this.
PROBED_RUN = 0.04
# tracemalloc walks the whole stack at each allocation, which deep recursion makes quadratic.
MAX_PROBED_SIZE = 2000
MAX_VALIDATED_SIZE = 2000
CLOSE_SIZES, FIRST_DOUBLING = (4, 8, 12, 16, 20, 24, 28), 36


class Series:
    """One solution's measurements. `stopped` is its failure within the constraints, if any."""

    def __init__(self, solution: Solution, runner: Runner) -> None:
        self.solution, self.runner = solution, runner
        self.seconds: dict[int, float] = {}
        self.probed: Facts = {}
        self.stopped: Finding | None = None
        self.running = True
        # A run that was cut off gives the least that it would have taken.
        self.at_least: dict[int, float] = {}
        # The size at which it ran out of time, or was about to.
        self.outgrown_at: int | None = None
        self.scan: Scan | None = None

    @property
    def growth(self) -> GrowthClass | None:
        named = growth.classify(self.seconds)
        if self.scan and named in ("1", None):
            return "n"
        if not named and self.outgrown_at and growth.explodes(self.seconds | self.at_least):
            return "exponential"
        return named

    def expected_seconds(self, size: int) -> float:
        """Guesses the time from the last two sizes, to avoid a run that would be cut off."""
        if len(self.seconds) < 2:
            return 0
        (small, before), (large, last) = list(self.seconds.items())[-2:]
        slope = math.log(max(last, 1e-6) / max(before, 1e-6)) / math.log(large / small)
        return float(last * (size / large) ** min(max(slope, 1), 30))


def sizes_for(kata: Kata) -> list[int]:
    """Returns sizes that are close together where exponential code still runs, and then double."""
    top = kata.worst[0].size if kata.worst else suite.every_input(kata)[-1][0]
    if not kata.growth:
        return [top]
    top = max(top, kata.growth.beyond)
    if top <= growth.SHORT_RANGE:
        return list(range(2, top + 1))
    halves = [top >> shift for shift in range(top.bit_length()) if top >> shift > FIRST_DOUBLING]
    return [size for size in CLOSE_SIZES if size < top] + (halves[::-1] or [top])


def input_of_size(kata: Kata, size: int) -> Case:
    return WorstCase(kata.worst[0], size) if kata.worst else Case(size)


def compare(
    kata: Kata,
    solutions: Sequence[Solution],
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> tuple[list[Series], int]:
    """Returns a series for each solution, and the size at which memory and calls were measured."""
    deadline = time.monotonic() + TIMING_SECONDS
    with ExitStack() as stack:
        limits = limits_for(kata, MAX_RUN_SECONDS)
        everyone = [
            Series(solution, stack.enter_context(Runner(kata, limits))) for solution in solutions
        ]
        for series, future in [
            (series, series.runner.load(series.solution)) for series in everyone
        ]:
            if not (loaded := judge_load(kata, future.outcome(), future.limits)).passed:
                series.stopped = loaded
                return everyone, 0
        sizes = sizes_for(kata)
        steps = len(sizes) + MORE_SWEEPS + 1
        for done, size in enumerate(sizes, 1):
            if any(series.running for series in everyone) and time.monotonic() < deadline:
                _time_everyone(kata, everyone, size, deadline)
            on_progress(done, steps)
        for done in range(len(sizes) + 1, steps):
            _sweep_again(kata, everyone, min(deadline, time.monotonic() + SWEEP_SECONDS))
            on_progress(done, steps)
        if forbids_scans(kata):
            _count_reads(kata, everyone)
        return everyone, _probe(kata, everyone)


def _time_everyone(kata: Kata, everyone: list[Series], size: int, deadline: float) -> None:
    case = input_of_size(kata, size)
    beyond = bool(kata.growth and kata.growth.beyond)
    # Checking a large input is slow, and `verify` has proved the builder at its bound.
    illegal = (beyond or size < MAX_VALIDATED_SIZE) and kata.validation_error(case.args)
    if illegal and not beyond:
        return
    expected: Outcome | None = None
    # The ordinary reference goes first, since the others are held to its answer.
    for series in sorted(everyone, key=lambda series: series.solution.name != kata.ordinary):
        left = min(MAX_RUN_SECONDS, deadline - time.monotonic())
        if not series.running:
            continue
        if series.expected_seconds(size) >= left:
            series.running, series.outgrown_at = False, size
            continue
        outcome = _best_run(series, case, deadline)
        if outcome is None or outcome.status == "time_limit":
            series.running, series.outgrown_at = False, size
            series.at_least = {size: MAX_RUN_SECONDS} if outcome else {}
            continue
        if expected is None and series.solution.shipped and outcome.returned:
            expected = outcome
        finding = judge_case(kata, case, expected or outcome, outcome, series.runner.limits)
        if finding.passed:
            series.seconds[size] = outcome.seconds
        else:
            series.running, series.stopped = False, None if illegal else finding


def _sweep_again(kata: Kata, everyone: list[Series], deadline: float) -> None:
    """A machine's speed drifts, which bends a curve. The best of several sweeps does not."""
    for size in sorted({size for series in everyone for size in series.seconds}):
        if time.monotonic() > deadline:
            return
        case = input_of_size(kata, size)
        for series in everyone:
            best = series.seconds.get(size, math.inf)
            if time.monotonic() + 2 * best < deadline:
                outcome = _run(series, case, deadline)
                if outcome and outcome.returned:
                    series.seconds[size] = min(best, outcome.seconds)


def _run(series: Series, case: Case, deadline: float, probe: Probe | None = None) -> Outcome | None:
    """Runs a case in a fresh load, so that a cache cannot carry over."""
    series.runner.load(series.solution)
    future = series.runner.call(case, Run(probe=probe))
    if future.ready(deadline - time.monotonic()):
        return future.outcome()
    series.runner.close()
    return None


def _best_run(series: Series, case: Case, deadline: float) -> Outcome | None:
    runs: list[Outcome] = []
    started = time.monotonic()
    while len(runs) < MAX_REPEATS and (outcome := _run(series, case, deadline)):
        if not outcome.returned:
            return outcome
        runs.append(outcome)
        if time.monotonic() - started > REPEAT_FOR:
            break
    return min(runs, key=lambda run: run.seconds, default=None)


def _count_reads(kata: Kata, everyone: list[Series]) -> None:
    cases = [WorstCase(worst) for worst in kata.worst]
    for series in everyone:
        if series.running:
            series.scan = find_scan(series.runner, series.solution, cases)


def _probe(kata: Kata, everyone: list[Series]) -> int:
    deadline = time.monotonic() + PROBING_SECONDS
    measured = [series for series in everyone if series.seconds]
    if not measured:
        return 0
    size = min(map(_largest_quick_size, measured))
    case = input_of_size(kata, size)
    probes: list[Probe] = ["memory", "calls"] if kata.growth and kata.growth.beyond else ["memory"]
    for probe in probes:
        for series in measured:
            outcome = _run(series, case, deadline, probe=probe)
            if outcome and outcome.returned:
                series.probed.update(outcome.facts)
    return size


def _largest_quick_size(series: Series) -> int:
    times = series.seconds
    quick = [size for size in times if times[size] < PROBED_RUN and size <= MAX_PROBED_SIZE]
    return max(quick, default=min(times))
