"""Answers the judge's requests, one line each way: a JSON header, a tab, a JSON payload."""

import contextlib
import faulthandler
import gc
import json
import os
import signal
import sys
import time
import warnings
from typing import Any

from harness.worker import accidents, prelude
from harness.worker.calls import Call, prepare
from harness.worker.loading import Program
from harness.worker.probes import PROBES
from harness.worker.protocol import END_OF_OUTPUT, FILENAME
from harness.worker.recorder import trace

# Bound now, in case a solution replaces them.
_cpu, _wall, _dumps, _loads = time.process_time, time.perf_counter, json.dumps, json.loads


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
        sys.breakpointhook = accidents.refuse_breakpoint
        warnings.simplefilter("ignore")
        self._pid = os.getpid()
        self._program: Program | None = None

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
                header, _, payload = line.partition(b"\t")
                self._handle(_loads(header), payload)
        except BaseException as error:
            self._send({"status": "fault", "message": repr(error)})
        finally:
            os._exit(0)

    def _handle(self, request: dict[str, Any], payload: bytes) -> None:
        call = None
        if "entry" in request:
            self._program = None
            if request["prelude"]:
                prelude.standard_names()
        elif self._program is None:
            return self._finish({"status": "skipped"})
        else:
            gc.disable()
            call = prepare(self._program, _loads(payload))
            gc.enable()
        peak_before = _peak_bytes()
        reply: dict[str, Any] = {"status": "returned"}
        answer = ""
        self._begin(request)
        cpu, wall = _cpu(), _wall()
        try:
            try:
                if call:
                    self._run(call, request)
                else:
                    source, entry = _loads(payload), request["entry"]
                    self._program = Program(source, entry, with_prelude=request["prelude"])
            finally:
                reply["wall"] = _wall() - wall
                reply["seconds"] = _seconds(_cpu() - cpu, reply["wall"])
                if (peak := _peak_bytes()) > peak_before:
                    reply["peak"] = peak
                if reply["seconds"] > 0.1:
                    self._begin(request)  # Reading the result is on our clock.
            answer = call.answer() if call else ""
        except BaseException as error:
            reply |= accidents.describe(error, FILENAME)
        self._finish(reply | {"facts": call.facts if call else {}}, answer)

    def _run(self, call: Call, request: dict[str, Any]) -> None:
        if request.get("fresh"):
            call.program.reload(one_load=request.get("one_load", False))
        probe = request.get("probe")
        if probe == "trace":

            def give_up() -> None:
                # An exception would not do, since the solution could catch it.
                self._finish({"status": "stopped", "facts": call.facts})
                os._exit(0)

            trace(call, give_up)
        elif probe:
            PROBES[probe](call)
        else:
            call.run()

    def _begin(self, request: dict[str, Any]) -> None:
        self._send({"status": "began", "pid": self._pid})
        if sys.platform == "win32":
            # There is no signal to ask for the line, so a timer writes it at the limit.
            faulthandler.dump_traceback_later(request["limit"], file=self._replies)

    def _finish(self, reply: dict[str, Any], answer: str = "") -> None:
        if os.getpid() != self._pid:
            os._exit(0)  # The solution forked, and only one of us may answer.
        faulthandler.cancel_dump_traceback_later()
        with contextlib.suppress(ValueError, OSError):
            self._printed.flush()
        self._output.write(END_OF_OUTPUT)
        self._send(reply, answer)

    def _send(self, reply: dict[str, Any], payload: str = "") -> None:
        self._replies.write(f"{_dumps(reply | {'cpu': _cpu()})}\t{payload}\n".encode())
        self._replies.flush()


def _seconds(cpu: float, wall: float) -> float:
    # Windows counts CPU time in ticks of 16 ms, too coarse for a short run.
    return wall if sys.platform == "win32" and wall < 0.1 else cpu


def _peak_bytes() -> int:
    """The most memory so far, to catch a burst between two of the judge's looks."""
    if sys.platform == "win32":
        return 0  # There the judge can read the peak itself.
    else:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return peak if sys.platform == "darwin" else peak * 1024
