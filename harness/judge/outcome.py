"""What a worker says about one request."""

import json
from concurrent.futures import Future, wait
from functools import cached_property
from typing import Any, NamedTuple

from harness.errors import Cancelled, Fault
from harness.judge.limits import Limits
from harness.problem.entries.entry import Drawn
from harness.text import is_nested_beyond
from harness.worker.protocol import Facts, Reply

MAX_ANSWER_DEPTH = 50
# The value of an answer that is nested deeper than that.
TOO_DEEP: dict[str, Any] = {}
OUTPUT_SECONDS = 2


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
    def was_fatal(self) -> bool:
        """Whether the run hit a limit or crashed, either of which ends a worker."""
        return self.status in ("time_limit", "memory_limit", "died")

    @property
    def repeatable(self) -> bool:
        """Whether it is worth running again, which a limit, crash or endless recursion is not."""
        ended = self.status in ("returned", "raised", "unreadable")
        return ended and self.error != "RecursionError"

    @cached_property
    def value(self) -> Any:
        return _parsed(self.text or "null")

    @cached_property
    def drawn(self) -> Drawn | None:
        if "drawn" not in self.facts:
            return None
        text, rounds = self.facts["drawn"]
        answers = _parsed(text)
        return Drawn([TOO_DEEP], [[0]]) if answers is TOO_DEEP else Drawn(answers, rounds)


def _parsed(text: str) -> Any:
    try:
        value = json.loads(text)
    except (RecursionError, ValueError):
        return TOO_DEEP
    return TOO_DEEP if is_nested_beyond(value, MAX_ANSWER_DEPTH) else value


class OutcomeFuture(Future[Outcome]):
    """Lets requests be queued ahead. What was printed comes on a pipe, and a future, of its own."""

    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self.limits, self.printed = limits, Future[Printed]()

    def ready(self, within: float) -> bool:
        return _is_done(self, within)

    def outcome(self) -> Outcome:
        # In short waits, because Windows holds back Ctrl-C during one.
        while not self.ready(0.1):
            pass
        outcome = self.result()
        if outcome.status == "cancelled":
            raise Cancelled
        if _is_done(self.printed, 0 if outcome.status == "skipped" else OUTPUT_SECONDS):
            outcome.printed = self.printed.result()
        if outcome.status == "fault":
            raise Fault(f"The worker failed: {outcome.message} {outcome.printed.tail}")
        return outcome


def _is_done(future: Future[Any], within: float) -> bool:
    return future.done() or bool(wait([future], max(0.0, within)).done)
