"""Runs solutions of one kata, in a worker that is replaced when it has ended."""

import json
from typing import Any, Self

from harness.catalogue import solutions
from harness.catalogue.solutions import Solution
from harness.errors import Fault
from harness.judge.outcomes import Limits, Outcome, Ticket
from harness.judge.workers import Worker
from harness.problem.cases import Input
from harness.problem.definition import Kata

LOADING_SECONDS = 1.0


def limits_for(kata: Kata, seconds: float | None = None) -> Limits:
    cpu = seconds or kata.time_limit
    return Limits(cpu, 3 * cpu, kata.memory_mb)


def patient_limits(kata: Kata, seconds: float) -> Limits:
    """For shipped code, which never sleeps: only CPU time counts, however busy the machine."""
    return Limits(seconds, 120 + 20 * seconds, kata.memory_mb)


class Runner:
    def __init__(self, kata: Kata, limits: Limits) -> None:
        self.kata, self.limits = kata, limits
        self._worker: Worker | None = None
        self._loaded: Solution | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._loaded = None

    def drop_queue(self) -> None:
        """Give up on whatever is still queued."""
        if self._worker and not self._worker.idle:
            self.close()

    def load(self, solution: Solution) -> Ticket:
        if not self._worker or not self._worker.alive:
            self.close()
            self._worker = Worker(warm=not solution.shipped)
        self._loaded = solution
        header = {"entry": self.kata.entry.plain(), "prelude": not solution.shipped}
        # A tight limit is meant for the cases, not for a file's imports.
        cpu, wall, memory = self.limits
        limits = Limits(max(cpu, LOADING_SECONDS), max(wall, 3 * LOADING_SECONDS), memory)
        return self._worker.send(header, json.dumps(solution.source), limits)

    def call(self, case: Input, limits: Limits | None = None, **options: Any) -> Ticket:
        """Queue a case for the loaded solution. The options are `fresh`, `one_load`, `probe`."""
        assert self._worker
        return self._worker.send(options, case.text, limits or self.limits)

    def run(
        self, solution: Solution, case: Input, limits: Limits | None = None, **options: Any
    ) -> Ticket:
        """As `call`, after loading the solution if need be."""
        if self._loaded != solution or not (self._worker and self._worker.alive):
            self.load(solution)
        return self.call(case, limits, **options)


class AnswerKey(Runner):
    """The ordinary reference, which gives the expected answers."""

    def __init__(self, kata: Kata) -> None:
        super().__init__(kata, patient_limits(kata, 3 * kata.time_limit))
        self.ordinary = solutions.ordinary(kata)
        self._asked: dict[Input, Ticket] = {}

    def ask(self, case: Input) -> Ticket:
        if case not in self._asked:
            self._asked[case] = self.run(self.ordinary, case)
        return self._asked[case]

    def forget(self, case: Input) -> None:
        self._asked.pop(case, None)

    def prepare(self, case: Input) -> None:
        """Start on the expected answer, unless the case states it."""
        if case.gives is None:
            self.ask(case)

    def expected(self, case: Input) -> Outcome:
        if case.gives is not None:
            return Outcome({"status": "returned"}, json.dumps(case.gives, separators=(",", ":")))
        outcome = self.ask(case).outcome()
        if not outcome.returned:
            problem = f"{outcome.status} {outcome.error} {outcome.message}".strip()
            raise Fault(f"The reference {self.ordinary.name} failed on {case.text[:80]}: {problem}")
        return outcome
