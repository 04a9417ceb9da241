"""Answers the judge's requests, in order."""

import contextlib
import faulthandler
import gc
import json
import os
import signal
import sys
import time
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from harness.worker import prelude, runtime_failures
from harness.worker.calls import prepare
from harness.worker.program import Program
from harness.worker.protocol import (
    END_OF_OUTPUT,
    Batch,
    Draws,
    Facts,
    Load,
    Measurement,
    Reply,
    Run,
    Trial,
    Tried,
    read_request,
    write_reply,
)

if TYPE_CHECKING:
    from harness.worker.batches import MeteredProgram
    from harness.worker.sandbox import Sandbox

# Bound now, in case a solution replaces them.
_cpu, _wall, _loads, _dumps = time.process_time, time.perf_counter, json.loads, json.dumps
# After a run this long the judge is told that it is over, before its result is read.
LONG_RUN = 0.1
# Windows counts CPU time in ticks of 16 ms, too coarse for a run shorter than this.
SHORT_RUN = 0.1
# The worker ends itself this long after a limit, in case the judge is not watching.
GRACE_SECONDS = 10


class Server:
    def __init__(self) -> None:
        # The channel moves off the standard streams, which are the solution's to use.
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        self._output = os.fdopen(os.dup(2), "wb", buffering=0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr = self._printed = open(  # noqa: SIM115
            1, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False
        )
        sys.breakpointhook = runtime_failures.refuse_breakpoint
        warnings.simplefilter("ignore")
        self._pid = os.getpid()
        self._program: Program | None = None
        self._metered: MeteredProgram | None = None
        self._sandbox: Sandbox | None = None
        self._cpu_limit = 0.0

    def serve(self) -> None:
        # Enabled in this thread, so that it can report this thread's stack overflow.
        faulthandler.enable(self._replies)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, self._replies)
        if "--warm" in sys.argv:
            prelude.standard_names()
        gc.freeze()
        try:
            for line in self._requests:
                request, self._cpu_limit, payload = read_request(line)
                if isinstance(request, Load):
                    self._load(request, _loads(payload))
                elif isinstance(request, Trial):
                    self._try(request, *_loads(payload))
                elif isinstance(request, Batch):
                    self._measure(request, _loads(payload))
                else:
                    self._run(request, payload)
        except BaseException as error:
            self._send(Reply("fault", repr(error)))
        finally:
            os._exit(0)

    def _load(self, request: Load, source: str) -> None:
        def load() -> None:
            if request.prelude or "random" in source:
                import random

                random.seed(0)  # A trace and its verdict are two runs, which must go the same way.
            program = Program(source, request)
            program.reload()
            self._program = program

        self._program, self._metered, self._last_load = None, None, request
        if request.sandboxed:
            self._enter_sandbox()
        if request.prelude:
            prelude.standard_names()  # Importing these is not on the solution's clock.
        self._attempt(load, lambda: "", {})

    def _enter_sandbox(self) -> None:
        from harness.worker.sandbox import Sandbox

        if not self._sandbox:
            self._sandbox = Sandbox()
            self._sandbox.enter()
            prelude.standard_names.cache_clear()  # It holds the real `open`.
        self._sandbox.effects.clear()

    def _run(self, request: Run, payload: bytes) -> None:
        if self._program is None:
            return self._finish(Reply("skipped"))
        program = self._program
        gc.disable()
        call = prepare(program, _loads(payload))
        gc.enable()

        def run() -> None:
            program.steps.start(request.step_budget)
            try:
                if request.fresh:
                    program.reload(one_load=request.one_load)
                if request.probe:
                    from harness.worker.probes import run_probe

                    run_probe(request, call)
                else:
                    call.run()
            finally:
                call.facts["steps"] = program.steps.taken

        def read() -> str:
            answer = call.answer()
            if request.draws:
                from harness.worker.draws import draw

                # These are not in the case's time. Each round has a time limit of its own.
                cpu, wall = _cpu(), _wall()
                draw(call, payload, Draws(*request.draws), self._begin)
                call.facts["drawing_time"] = _cpu() - cpu, _wall() - wall
            return answer

        self._attempt(run, read, call.facts)

    def _try(self, request: Trial, sources: list[str], cases: list[str]) -> None:
        from harness.worker.trials import try_source

        results: list[Tried] = []
        trials = (try_source(self._last_load, one, cases, request.budgets) for one in sources)
        self._attempt(lambda: results.extend(trials), lambda: _dumps(results), {})

    def _measure(self, request: Batch, cases: list[list[Any]]) -> None:
        from harness.worker.batches import MeteredProgram

        if self._program is None:
            return self._finish(Reply("skipped"))
        source = self._program.source
        measurements: list[Measurement] = []

        def measure() -> None:
            self._metered = self._metered or MeteredProgram(
                source, self._last_load, request.warm_up
            )
            measurements.extend(self._metered.measure(request, cases))

        self._attempt(measure, lambda: _dumps(measurements), {})

    def _attempt(self, work: Callable[[], None], read: Callable[[], str], facts: Facts) -> None:
        """Runs the solution's code on its own clock, and replies with whatever came of it."""
        peak_before, answer = _peak_bytes(), ""
        self._begin()
        cpu, wall = _cpu(), _wall()
        try:
            try:
                work()
            finally:
                wall, peak = _wall() - wall, _peak_bytes()
                seconds = _seconds(_cpu() - cpu, wall)
                if seconds > LONG_RUN:
                    self._begin()
            reply, answer = Reply("returned"), read()
        except BaseException as error:
            reply = runtime_failures.describe(error, facts)
        if self._sandbox and self._sandbox.effects:
            facts["effects"] = sorted(self._sandbox.effects)
        new_peak = peak if peak > peak_before else 0
        self._finish(
            reply._replace(facts=facts, seconds=seconds, wall=wall, peak_bytes=new_peak), answer
        )

    def _begin(self) -> None:
        self._send(Reply("began"))
        if sys.platform == "win32":
            # There is no signal to ask for the line, so a timer writes it at the limit.
            faulthandler.dump_traceback_later(self._cpu_limit, file=self._replies)
        else:
            signal.setitimer(signal.ITIMER_PROF, self._cpu_limit + GRACE_SECONDS)

    def _finish(self, reply: Reply, answer: str = "") -> None:
        if os.getpid() != self._pid:
            os._exit(0)  # The solution forked, and only one of us may answer.
        faulthandler.cancel_dump_traceback_later()
        with contextlib.suppress(ValueError, OSError):
            self._printed.flush()
        self._output.write(END_OF_OUTPUT)
        self._send(reply, answer)

    def _send(self, reply: Reply, answer: str = "") -> None:
        self._replies.write(write_reply(reply._replace(pid=self._pid, cpu=_cpu()), answer))
        self._replies.flush()


def _seconds(cpu: float, wall: float) -> float:
    return wall if sys.platform == "win32" and wall < SHORT_RUN else cpu


def _peak_bytes() -> int:
    """Returns the peak memory so far, to catch a burst between two of the judge's looks."""
    if sys.platform == "win32":
        return 0  # There the judge can read the peak itself.
    else:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
