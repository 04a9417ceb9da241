"""Near a limit, a verdict and its notes go by counted work, so a noisy clock cannot sway them."""

from types import SimpleNamespace

import pytest

from harness.catalogue.solutions import Solution
from harness.judge import comparison
from harness.judge.outcome import Outcome
from harness.judge.report import Finding
from harness.judge.work import SECOND, Sample, forecast
from harness.problem import Case
from harness.worker.protocol import Reply
from tests.support import check, has_repeat, spin

ORDINARY_SECONDS = 0.01


def taking(seconds):
    return Outcome(Reply("returned", seconds=seconds))


def compared(passed):
    future = SimpleNamespace(outcome=lambda: taking(ORDINARY_SECONDS))
    key = SimpleNamespace(ordinary=Solution("plain", ""), ask=lambda case: future)
    key.race, key.forget = lambda case: {"plain": future}, lambda case: None
    session = SimpleNamespace(key=key, runner=None, solution=None, alone=lambda case: future)
    return comparison.compare_times(session, passed, passed[-1].case)


@pytest.mark.parametrize(
    ("seconds", "counted", "is_slow"),
    [
        *((seconds, 0.09, False) for seconds in (0.05, 0.12, 0.35)),
        *((seconds, 0.11, True) for seconds in (0.05, 0.12, 0.35)),
        (0.02, 0.11, False),
        (0.5, 0.09, True),
        # The count has missed nearly all the work.
        (0.12, 0.001, True),
        (0.08, 0.001, False),
    ],
)
def test_near_the_line_of_slowness_the_count_decides(seconds, counted, is_slow, monkeypatch):
    monkeypatch.setattr(
        comparison,
        "work_on",
        lambda runner, solution, *_: SECOND * (ORDINARY_SECONDS if solution else counted),
    )
    passed = [Finding("accepted", taking(time), Case(time)) for time in (0, seconds)]
    assert compared(passed).far_behind == is_slow


@pytest.mark.parametrize(("last", "named"), [(1.8, 2.0), (2.7, 2.0), (5.0, 5.0)])
def test_of_cases_that_are_about_as_slow_the_first_is_named(last, named):
    passed = [Finding("accepted", taking(time), Case(time)) for time in (0, 2.0, last)]
    assert compared(passed).case.args == (named,)


@pytest.mark.parametrize(
    ("rounds", "verdict"),
    [("n", "accepted"), ("0", "time_limit"), ("8 * n", "time_limit")],
    ids=["counted within the limit", "not counted", "counted past the limit"],
)
def test_a_run_just_past_the_limit_passes_only_if_its_count_is_within(rounds, verdict):
    """The count comes from sizes below the bounds, and the time from the longest case alone."""
    body = (
        "n = len(nums)\n"
        "if nums[-3:] == [4997, 4998, 4998]:\n"
        + "".join(f"    {line}\n" for line in spin(3.2).splitlines())
        + "elif n < 2600 and nums[-3:] == [n - 3, n - 2, n - 2]:\n"
        f"    for i in range({rounds}):\n"
        "        for j in range(n):\n"
        "            x = nums[j] + nums[j] + nums[j]\n"
        "return len(set(nums)) < n"
    )
    assert check(has_repeat(body), "has_repeat").verdict == verdict


@pytest.mark.parametrize(
    "work", [lambda n: 50 * n, lambda n: n * n, lambda n: 500 * n + n * n, lambda n: n**3]
)
def test_a_forecast_fits_lines_squares_and_cubes(work):
    samples = [Sample(size, work(size)) for size in (50, 100)]
    assert forecast(samples, 10_000) == pytest.approx(work(10_000))
