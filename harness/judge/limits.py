"""The time and memory that a request may take."""

from typing import NamedTuple

from harness.problem.definition import Problem

# Time on the clock may be this many times the limit on CPU time.
WALL_PER_CPU = 3


class Limits(NamedTuple):
    cpu: float
    wall: float
    memory_mb: int


def limits_for(problem: Problem, seconds: float | None = None) -> Limits:
    cpu = seconds or problem.time_limit
    return Limits(cpu, WALL_PER_CPU * cpu, problem.memory_mb)


def patient_limits(problem: Problem, seconds: float) -> Limits:
    """For shipped code, which never sleeps: only CPU time counts, however busy the machine."""
    return Limits(seconds, 120 + 20 * seconds, problem.memory_mb)
