"""What a worker says about one request."""

import json
import threading
from functools import cached_property
from typing import Any, NamedTuple

from harness.errors import Cancelled, Fault
from harness.judge.limits import Limits
from harness.text import is_nested_beyond
from harness.worker.protocol import Facts, Reply

DEEPEST_ANSWER = 50
# The value of an answer that is nested deeper than that.
TOO_DEEP: dict[str, Any] = {}


class Printed(NamedTuple):
    tail: str = ""
    lines: int = 0
    size: int = 0


class Outcome:
    """A reply, with its answer as JSON `text` and what was printed on the way."""

    def __init__(self, reply: Reply, text: str = "") -> None:
        self.status, self.error, self.message = reply.status, reply.error, reply.message
        self.seconds, self.wall = reply.seconds, reply.wall
        self.frames = [(line, function) for line, function in reply.frames]
        self.facts: Facts = reply.facts or {}
        self.text = text
        self.printed = Printed()

    @property
    def returned(self) -> bool:
        return self.status == "returned"

    @property
    def repeatable(self) -> bool:
        """It is worth running more. After a limit, a crash or runaway recursion it is not."""
        ended = self.status in ("returned", "raised", "unreadable")
        return ended and self.error != "RecursionError"

    @cached_property
    def value(self) -> Any:
        try:
            value = json.loads(self.text or "null")
        except (RecursionError, ValueError):
            return TOO_DEEP
        return TOO_DEEP if is_nested_beyond(value, DEEPEST_ANSWER) else value


class Ticket:
    """The promise of an outcome, so that requests can be queued ahead."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._outcome: Outcome | None = None
        self._answered, self._output_read = threading.Event(), threading.Event()
        self._printed = Printed()

    def answer(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._answered.set()

    def attach(self, printed: Printed) -> None:
        self._printed = printed
        self._output_read.set()

    def ready(self, within: float) -> bool:
        return self._answered.wait(max(0.0, within))

    def outcome(self) -> Outcome:
        # In short waits, because Windows holds back Ctrl-C during one.
        while not self.ready(0.1):
            pass
        assert self._outcome
        if self._outcome.status == "cancelled":
            raise Cancelled
        if self._outcome.status == "fault":
            self._output_read.wait(1)
            raise Fault(f"The worker failed: {self._outcome.message} {self._printed.tail}")
        if self._outcome.status != "skipped":
            self._output_read.wait(2)
        self._outcome.printed = self._printed
        return self._outcome
