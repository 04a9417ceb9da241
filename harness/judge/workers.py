"""Talks to one worker process, and holds it to its limits."""

import contextlib
import json
import queue
import re
import threading
import time
from collections import deque
from typing import Any, NamedTuple, Self

from harness.judge import processes
from harness.judge.outcomes import Limits, Outcome, Printed, Ticket
from harness.worker.protocol import END_OF_OUTPUT, FILENAME

TAIL_BYTES = 2000
# Most cases end before this, which spares them the import of psutil.
FIRST_LOOK = 0.1
# Starting up and building an input are on our clock, not the solution's.
PREPARATION = Limits(cpu=10, wall=60, memory_mb=0)
_FRAME = re.compile(rf'File "{FILENAME}", line (\d+) in (.*)')

_live: set["Worker"] = set()


def cancel_all() -> None:
    """Make each wait for an outcome, in any thread, raise `Cancelled`."""
    for worker in list(_live):
        worker.close("cancelled")


class _Clock(NamedTuple):
    wall: float
    cpu: float
    in_solution: bool


class Worker:
    """Requests are answered in order. A limit or a crash ends the worker."""

    def __init__(self, *, warm: bool = False) -> None:
        self._process = processes.take(warm=warm)
        self._lock, self._kill_lock = threading.Lock(), threading.Lock()
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._unanswered: deque[Ticket] = deque()
        self._awaiting_output: deque[Ticket] = deque()
        self._clock = _Clock(time.monotonic(), 0.0, in_solution=False)
        self._pid = 0
        self._ending: dict[str, Any] | None = None
        self._killed, self._stack_written = threading.Event(), threading.Event()
        self._ended = False
        _live.add(self)
        for job in (self._write, self._read_replies, self._read_output, self._watch):
            threading.Thread(target=job, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def alive(self) -> bool:
        return not self._ended and self._ending is None

    @property
    def idle(self) -> bool:
        return self.alive and not self._unanswered

    def send(self, header: dict[str, Any], payload: str, limits: Limits) -> Ticket:
        ticket = Ticket(limits)
        with self._lock:
            if self._ended:
                ticket.answer(self._left_over())
                return ticket
            if not self._unanswered:
                self._clock = self._clock._replace(wall=time.monotonic())
            self._unanswered.append(ticket)
            self._awaiting_output.append(ticket)
        self._unsent.put(f"{json.dumps(header | {'limit': limits.cpu})}\t{payload}\n".encode())
        return ticket

    def close(self, status: str = "skipped") -> None:
        with self._lock:
            self._ending = self._ending or {"status": status}
        self._kill()

    def _kill(self) -> None:
        with self._kill_lock:
            if not self._killed.is_set():
                self._process.kill()
                self._killed.set()
                self._unsent.put(b"")
                _live.discard(self)

    def _left_over(self) -> Outcome:
        cancelled = self._ending == {"status": "cancelled"}
        return Outcome({"status": "cancelled" if cancelled else "skipped"})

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
                if line.startswith(b'{"') and line.endswith(b"\n"):
                    with self._lock:
                        if self._ending is None:
                            stack.clear()
                            self._take_reply(line)
                elif len(stack) < 1000:
                    stack.append(line.decode(errors="replace"))
                    if b"in serve" in line or line.strip() == b"...":
                        self._stack_written.set()
        self._kill()
        with self._lock:
            self._ended = True
            if self._unanswered:
                self._unanswered.popleft().answer(self._last_outcome("".join(stack)))
            while self._unanswered:
                self._unanswered.popleft().answer(self._left_over())

    def _take_reply(self, line: bytes) -> None:
        header, _, text = line.decode().partition("\t")
        reply = json.loads(header)
        began = reply["status"] == "began"
        self._clock = _Clock(time.monotonic(), reply["cpu"], began)
        if began:
            self._pid = reply["pid"]
            return
        ticket = self._unanswered.popleft()
        if reply.get("peak", 0) > ticket.limits.memory_mb * 2**20:
            reply["status"] = "memory_limit"
        elif reply.get("seconds", 0) > ticket.limits.cpu:
            reply["status"] = "time_limit"
        ticket.answer(Outcome(reply, text.rstrip()))

    def _last_outcome(self, stack: str) -> Outcome:
        """The outcome of the request that the worker was on when it ended."""
        frames = [(int(line), name.strip()) for line, name in _FRAME.findall(stack)]
        status = "died" if self._pid else "fault"
        ending = self._ending or {"status": status, "message": str(self._process.child.returncode)}
        facts = ending.get("facts", {}) | {"deep": "\n  ..." in stack}
        return Outcome(ending | {"frames": frames[:1], "facts": facts})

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
            self._awaiting_output.popleft().attach(Printed(text, lines, size))

    def _watch(self) -> None:
        while not self._killed.wait(0.02) and self._process.child.poll() is None:
            with self._lock:
                clock = self._clock
                ticket = self._unanswered[0] if self._unanswered else None
            if ticket and (ending := self._breach(ticket.limits, clock)):
                with self._lock:
                    if self._clock is not clock or self._ending:
                        continue
                    self._ending = ending
                self._process.ask_for_line()
                self._stack_written.wait(0.2)
                break
        # A child of the solution may hold the pipes open after the worker has gone.
        self._kill()

    def _breach(self, limits: Limits, clock: _Clock) -> dict[str, Any] | None:
        waited = time.monotonic() - clock.wall
        if waited < FIRST_LOOK:
            return None
        if not self._pid:
            late = waited > PREPARATION.wall
            return {"status": "fault", "message": "it did not start"} if late else None
        import psutil

        try:
            process = psutil.Process(self._pid)
            times, memory = process.cpu_times(), process.memory_info()
        except psutil.Error:
            return None
        if getattr(memory, "peak_wset", memory.rss) > limits.memory_mb * 2**20:
            return {"status": "memory_limit"}
        allowed = limits if clock.in_solution else PREPARATION
        used = times.user + times.system - clock.cpu
        overdue = waited > allowed.wall
        # Code that is working, on a machine with no core to spare, is not to blame for the wait.
        if overdue and used > waited / 100 and waited < 10 * allowed.wall:
            overdue = psutil.cpu_percent(interval=0.1) < 90
        if used > allowed.cpu or overdue:
            return {"status": "time_limit", "seconds": used, "facts": {"idle": used < allowed.cpu}}
        return None
