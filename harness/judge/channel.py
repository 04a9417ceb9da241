"""Talks to one worker process, and holds it to its limits."""

import contextlib
import queue
import re
import threading
import time
from collections import deque
from typing import Any, NamedTuple, Self

from harness.judge.job import Job
from harness.judge.limits import Limits
from harness.judge.outcome import Outcome, OutcomeFuture, Printed
from harness.worker.protocol import (
    END_OF_OUTPUT,
    FILENAME,
    START_OF_MESSAGE,
    Facts,
    Reply,
    Status,
    WorkerRequest,
    read_reply,
    write_request,
)

TAIL_BYTES = 2000
# Most cases end before this, which spares them the import of psutil.
FIRST_LOOK = 0.1
# Starting up and building an input are on our clock, not the solution's.
PREPARATION = Limits(cpu=10, wall=60, memory_mb=0)
LOOK_EVERY = 0.02
# A longer gap between two looks means that we were suspended, as by Ctrl-Z.
MAX_GAP_SECONDS = 1.0
# Code that is working, on a machine with no core to spare, is not to blame for the wait. It
# gets up to this many times its limit on the clock, while the load is over this percentage.
MAX_WALL_FACTOR, SATURATED = 10, 90
MIN_SHARE_OF_A_CORE = 0.01
MAX_STACK_LINES = 1000
# `faulthandler` ends a stack with the worker's own first frame, or with dots if it is too deep.
_ENDS_OF_STACK = (b"in serve", b"  ...")
_FRAME = re.compile(rf'File "{FILENAME}", line (\d+) in (.*)')


class _Clock(NamedTuple):
    wall: float
    cpu: float
    in_solution: bool


class Worker:
    """Requests are answered in order. A limit or a crash ends the worker."""

    def __init__(self, *, warm: bool = False) -> None:
        self._job = Job.current()
        self._process = self._job.take_process(warm=warm)
        self._lock, self._kill_lock = threading.Lock(), threading.Lock()
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._unanswered: deque[OutcomeFuture] = deque()
        self._awaiting_output: deque[OutcomeFuture] = deque()
        self._clock = _Clock(time.monotonic(), 0.0, in_solution=False)
        self._pid = 0
        self._ending: Reply | None = None
        # How it ended, where that was with no request waiting. The next one is told.
        self._unreported: Outcome | None = None
        self._killed, self._stack_written = threading.Event(), threading.Event()
        self._ended = False
        self._job.adopt(self._process, lambda: self.close("cancelled"))
        for loop in (self._write, self._read_replies, self._read_output, self._watch):
            threading.Thread(target=loop, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def alive(self) -> bool:
        return not self._ended and self._ending is None

    def send(self, request: WorkerRequest, payload: str, limits: Limits) -> OutcomeFuture:
        future = OutcomeFuture(limits)
        with self._lock:
            if self._ended:
                future.set_result(self._unreported or self._left_over())
                future.printed.set_result(Printed())
                self._unreported = None
                return future
            if not self._unanswered:
                self._clock = self._clock._replace(wall=time.monotonic())
            self._unanswered.append(future)
            self._awaiting_output.append(future)
        self._unsent.put(write_request(request, limits.cpu, payload))
        return future

    def close(self, status: Status = "skipped") -> None:
        with self._lock:
            self._ending = self._ending or Reply(status)
        self._kill()

    def _kill(self) -> None:
        with self._kill_lock:
            if not self._killed.is_set():
                self._process.kill()
                self._killed.set()
                self._unsent.put(b"")
                self._job.release(self._process)

    def _left_over(self) -> Outcome:
        cancelled = self._ending == Reply("cancelled")
        return Outcome(Reply("cancelled" if cancelled else "skipped"))

    def _write(self) -> None:
        requests = self._process.child.stdin
        assert requests
        with contextlib.suppress(OSError), requests:
            while line := self._unsent.get():
                requests.write(line)
                requests.flush()

    def _read_replies(self) -> None:
        replies = self._process.child.stdout
        assert replies
        stack: list[str] = []
        with replies:
            for line in replies:
                if line.startswith(START_OF_MESSAGE) and line.endswith(b"\n"):
                    with self._lock:
                        if self._ending is None:
                            stack.clear()
                            self._take_reply(line)
                elif len(stack) < MAX_STACK_LINES:
                    stack.append(line.decode(errors="replace"))
                    if line.rstrip().endswith(_ENDS_OF_STACK):
                        self._stack_written.set()
        self._kill()
        with self._lock:
            self._ended = True
            last = self._last_outcome("".join(stack))
            if self._unanswered:
                self._unanswered.popleft().set_result(last)
            elif self._ending is None:
                self._unreported = last
            while self._unanswered:
                self._unanswered.popleft().set_result(self._left_over())

    def _take_reply(self, line: bytes) -> None:
        reply, text = read_reply(line)
        began = reply.status == "began"
        self._pid, self._clock = reply.pid, _Clock(time.monotonic(), reply.cpu, began)
        if began:
            return
        future = self._unanswered.popleft()
        if reply.peak_bytes > future.limits.memory_mb * 2**20:
            reply = reply._replace(status="memory_limit")
        elif reply.seconds > future.limits.cpu:
            reply = reply._replace(status="time_limit")
        future.set_result(Outcome(reply, text))

    def _last_outcome(self, stack: str) -> Outcome:
        """Returns the outcome of the request that the worker was on when it ended."""
        if self._ending:
            ending = self._ending
        elif self._process.timed_itself_out():
            ending = Reply("time_limit")
        else:
            # Until it has spoken, none of the solution's code can have run.
            ending = Reply("died" if self._pid else "fault", str(self._process.child.returncode))
        frames = tuple((int(line), name.strip()) for line, name in _FRAME.findall(stack))
        facts: Facts = {**(ending.facts or {}), "deep": "\n  ..." in stack}
        return Outcome(ending._replace(frames=frames[:1], facts=facts))

    def _read_output(self) -> None:
        output: Any = self._process.child.stderr
        tail, lines, size = b"", 0, 0
        with output:
            while chunk := output.read1(2**16):
                # The tail is searched again, since a chunk may end inside the marker.
                lines, size = lines - tail.count(b"\n"), size - len(tail)
                *finished, tail = (tail + chunk).split(END_OF_OUTPUT)
                for part in finished:
                    self._attach(part, lines + part.count(b"\n"), size + len(part))
                    lines = size = 0
                lines, size = lines + tail.count(b"\n"), size + len(tail)
                tail = tail[-TAIL_BYTES:]
        self._attach(tail, lines, size)
        while self._awaiting_output:
            self._attach(b"", 0, 0)

    def _attach(self, tail: bytes, lines: int, size: int) -> None:
        if self._awaiting_output:
            text = tail[-TAIL_BYTES:].decode(errors="replace").replace("\r\n", "\n")
            self._awaiting_output.popleft().printed.set_result(Printed(text, lines, size))

    def _watch(self) -> None:
        looked = time.monotonic()
        while not self._killed.wait(LOOK_EVERY) and self._process.child.poll() is None:
            before, looked = looked, time.monotonic()
            with self._lock:
                if looked - before > MAX_GAP_SECONDS:
                    self._clock = self._clock._replace(wall=looked)
                clock = self._clock
                future = self._unanswered[0] if self._unanswered else None
            if future and (ending := self._limit_exceeded(future.limits, clock)):
                with self._lock:
                    if self._clock is not clock or self._ending:
                        continue
                    self._ending = ending
                self._process.ask_for_line()
                self._stack_written.wait(0.2)
                break
        # A child of the solution may hold the pipes open after the worker has gone.
        self._kill()

    def _limit_exceeded(self, limits: Limits, clock: _Clock) -> Reply | None:
        waited = time.monotonic() - clock.wall
        if waited < FIRST_LOOK:
            return None
        if not self._pid:
            late = waited > PREPARATION.wall
            return Reply("fault", "it did not start") if late else None
        import psutil

        try:
            watched = psutil.Process(self._pid)
            times, memory = watched.cpu_times(), watched.memory_info()
        except psutil.Error:
            return None
        if getattr(memory, "peak_wset", memory.rss) > limits.memory_mb * 2**20:
            return Reply("memory_limit")
        allowed = limits if clock.in_solution else PREPARATION
        used = times.user + times.system - clock.cpu
        overdue = waited > allowed.wall
        is_working = used > waited * MIN_SHARE_OF_A_CORE
        if overdue and is_working and waited < MAX_WALL_FACTOR * allowed.wall:
            overdue = psutil.cpu_percent(interval=0.1) < SATURATED
        if used > allowed.cpu or overdue:
            return Reply("time_limit", seconds=used, facts={"idle": used < allowed.cpu})
        return None
