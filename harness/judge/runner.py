"""Runs solutions of one problem, in a worker that is replaced when it has ended."""

import json
from collections.abc import Sequence
from typing import Self

from harness.catalogue.solutions import Solution
from harness.judge.channel import Worker
from harness.judge.limits import WALL_PER_CPU, Limits, limits_for
from harness.judge.outcome import OutcomeFuture
from harness.problem.case import Case
from harness.problem.definition import Problem
from harness.worker.protocol import Batch, Load, Run, Trial

# A tight limit is meant for the cases, not for a file's imports.
LOADING_SECONDS = 1.0
# Waiting this long for a queue to run out is cheaper than a new worker.
DRAINING_SECONDS = 0.05
BATCH_SECONDS = 5.0
PLAIN_RUN = Run()
# Loading this tells a worker the interface, and puts it in the sandbox.
NO_CODE = Solution("no code", "", sandboxed=True)


class Runner:
    """`counted`, `instrumented` and `traced` are as in `Load`."""

    # Whether a case that ends in a random call goes on to draw more answers.
    counts_draws = True

    def __init__(
        self,
        problem: Problem,
        limits: Limits,
        *,
        counted: bool = False,
        instrumented: bool = False,
        traced: bool = False,
    ) -> None:
        self.problem, self.limits = problem, limits
        self.counted, self._instrumented, self._traced = counted, instrumented, traced
        self._worker: Worker | None = None
        self._loaded: Solution | None = None
        self._last: OutcomeFuture | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._loaded = self._last = None

    def drop_queue(self) -> None:
        """Gives up on whatever is still queued."""
        if self._last and not self._last.ready(DRAINING_SECONDS):
            self.close()

    def load(self, solution: Solution) -> OutcomeFuture:
        # Trusted code may leave files open or threads running, and a sandbox cannot be left.
        if self._loaded and self._loaded.sandboxed != solution.sandboxed:
            self.close()
        if not self._worker or not self._worker.alive:
            self.close()
            self._worker = Worker(warm=not solution.shipped)
        self._loaded = solution
        request = Load(
            self.problem.interface(),
            prelude=not solution.shipped,
            counted=self.counted,
            instrumented=self._instrumented,
            sandboxed=solution.sandboxed,
            traced=self._traced,
        )
        cpu, wall, memory = self.limits
        cpu, wall = max(cpu, LOADING_SECONDS), max(wall, WALL_PER_CPU * LOADING_SECONDS)
        self._last = self._worker.send(
            request, json.dumps(solution.source), Limits(cpu, wall, memory)
        )
        return self._last

    def call(self, case: Case, request: Run = PLAIN_RUN) -> OutcomeFuture:
        """Queues a case for the loaded solution."""
        assert self._worker
        if self.counts_draws and not (request.probe or request.draws):
            request = request._replace(draws=case.draws(self.problem.entry))
        self._last = self._worker.send(request, case.text, self.limits)
        return self._last

    def try_sources(
        self, sources: Sequence[str], cases: Sequence[Case], budgets: list[int]
    ) -> OutcomeFuture:
        """Queues a `Trial`, which always runs in the sandbox."""
        self.keep_loaded(NO_CODE)
        assert self._worker
        payload = json.dumps([sources, [case.text for case in cases]])
        self._last = self._worker.send(Trial(budgets), payload, self.limits)
        return self._last

    def measure(self, solution: Solution, cases: Sequence[Case], request: Batch) -> OutcomeFuture:
        """Queues a `Batch`. Its budgets hold it, so the limits are only a backstop."""
        self.keep_loaded(solution)
        assert self._worker
        payload = f"[{','.join(case.text for case in cases)}]"
        limits = limits_for(self.problem, BATCH_SECONDS)
        request = request._replace(warm_up=self.problem.examples[0].args)
        self._last = self._worker.send(request, payload, limits)
        return self._last

    def keep_loaded(self, solution: Solution) -> OutcomeFuture | None:
        """Loads the solution unless it is loaded already, and returns the future of that load."""
        if self._loaded != solution or not (self._worker and self._worker.alive):
            return self.load(solution)
        return None

    def run(self, solution: Solution, case: Case, request: Run = PLAIN_RUN) -> OutcomeFuture:
        self.keep_loaded(solution)
        return self.call(case, request)
