"""`compare`. A solution whose growth is named spends a set CPU time."""

import pytest

from tests.support import (
    has_repeat,
    method,
    prose,
    reference,
    spin,
    triangle,
)

ANSWER = "return len(set(nums)) < len(nums)"


@pytest.fixture
def compared(tiny):
    def run(source, name):
        tiny.write(source, name)
        done = tiny("compare", name)
        assert max(map(len, done.stdout.splitlines())) <= 80
        return done.returncode, prose(done.stdout)

    return run


def test_compare_names_quadratic_growth(compared):
    code, screen = compared(has_repeat(spin("1e-8 * len(nums) ** 2") + ANSWER), "has_repeat")
    assert code == 0
    assert "Yours grows like n², which falls short. The target is O(n) time" in screen
    assert all(word in screen for word in ("brute_force", "neighbours", "memory"))


def test_code_that_runs_out_of_time_at_once_is_called_exponential(compared):
    source = has_repeat(spin("9 * (nums[:3] == [0, 1, 2] and len(nums) > 4)") + ANSWER)
    assert "Yours grows at least exponentially" in compared(source, "has_repeat")[1]


def test_a_scan_is_counted_where_the_target_is_log_n(compared):
    _, screen = compared(method("find(self, nums, target)", "return target in nums"), "find_sorted")
    assert "Yours grows like n, which falls short." in screen
    assert "Yours makes 1,000 reads of a list of 1,000" in screen
    assert "Next: kata hint" in screen
    code, screen = compared(reference("find_sorted"), "find_sorted")
    assert code == 0
    assert "reads of a list" not in screen


def test_a_kata_without_growth_is_timed_at_one_size(compared):
    code, screen = compared(reference("thirds"), "thirds")
    assert code == 0
    assert "timed at one size only" in screen


def test_failing_beyond_the_constraints_is_no_fault(compared):
    table = "def total(n):\n    return [1, 3, 6, 10, 15, 21, 28, 36, 45][n - 1]\n"
    code, screen = compared(triangle("return total(n)", table), "triangle")
    assert code == 0
    assert "calls" in screen


def test_compare_does_not_praise_wrong_code(compared):
    code, screen = compared(triangle("return n"), "triangle")
    assert code == 1
    assert "wrong answer" in screen


def test_a_class_is_measured_by_the_call_as_its_target_is_stated(kata):
    kata.write(reference("lru_cache"), "lru_cache")
    screen = prose(kata("compare", "lru_cache").stdout)
    assert "The target is O(1) time for each call" in screen
    assert "Yours grows like n" not in screen
