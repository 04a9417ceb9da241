"""A trace as one self-contained page."""

from harness.problem.definition import Kata
from harness.trace.recording import Trace


def render(kata: Kata, trace: Trace) -> str:
    raise NotImplementedError
