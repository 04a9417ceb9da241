"""The benchmark that looks for holes in a kata's cases."""

from contextlib import ExitStack

from harness.practice.drills.mutants import mutants
from tests.benchmarks.strength import Trial
from tests.support import TOTAL, load, triangle, yours


def test_a_mutant_has_one_change():
    assert list(mutants("def f( a ):\n    return a < 0")) == [
        (2, "return a < 0", f"return {after}", f"def f( a ):\n    return {after}\n")
        for after in ("a <= 0", "a > 0", "a < 1", "a < -1")
    ]


def test_wrong_code_is_killed_and_right_code_survives():
    with ExitStack() as stack:
        trial = Trial(load("triangle"), stack)
        assert trial.fate(yours(triangle(f"return {TOTAL} + 1"))) == ("killed", "")
        assert trial.fate(yours(triangle(f"return {TOTAL}"))) == ("survived", "")
