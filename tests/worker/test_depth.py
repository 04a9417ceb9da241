"""Recursion goes as deep on every version of Python as it does on LeetCode."""

import pytest

from tests.support import check, edited, method, run, triangle

IN_BUILTINS = ["min(down(k - by) for by in [1])", "max(map(down, [k - 1]))"]
COIN_CHANGE = """
    @cache
    def fewest(left):
        if left <= 0:
            return inf if left else 0
        return 1 + min(fewest(left - coin) for coin in coins)

    return -1 if fewest(amount) == inf else fewest(amount)
"""


def descent(depth, decorator="", step="down(k - 1)"):
    above = f"{decorator}\ndef down(k):\n    return k and 1 + {step}\n"
    return triangle(f"return down({depth}) - {depth} + 10", above)


@pytest.mark.parametrize(
    "decorator", ["", "@cache", "@lru_cache(maxsize=1000)", "@functools.lru_cache(None)"]
)
def test_recursion_goes_100_000_deep(decorator):
    assert run(descent(100_000, decorator), "triangle", "4").verdict == "accepted"


@pytest.mark.parametrize("step", IN_BUILTINS)
def test_recursion_goes_deep_through_a_builtin(step):
    assert run(descent(100_000, "@cache", step), "triangle", "4").verdict == "accepted"


def test_textbook_coin_change_passes_on_its_deepest_input():
    source = method("coinChange(self, coins, amount)", COIN_CHANGE)
    assert run(source, "coin_change", "[1]", "10000").verdict == "accepted"


@pytest.mark.parametrize(
    "lowering", ["sys.setrecursionlimit(2000)", "from sys import *; setrecursionlimit(2000)"]
)
def test_a_limit_that_a_solution_sets_does_not_lower_ours(lowering):
    assert run(f"{lowering}\n{descent(10_000)}", "triangle", "4").verdict == "accepted"


@pytest.mark.parametrize(
    ("decorator", "step"),
    [("", "down(k - 1)"), ("@cache", "down(k - 1)"), *(("@cache", case) for case in IN_BUILTINS)],
)
def test_endless_recursion_is_explained(decorator, step):
    report = check(descent(-1, decorator, step), "triangle", time_limit=20)
    assert report.verdict in ("runtime_error", "memory_limit")
    assert "base case" in report.finding.message


def test_a_call_that_is_entered_again_is_not_taken_for_a_missing_base_case():
    source = edited("copy_graph", "if old not in copies:", "if old:")
    message = check(source, "copy_graph", time_limit=20).finding.message
    assert "was called again, with the same arguments" in message
    assert "base case" not in message
