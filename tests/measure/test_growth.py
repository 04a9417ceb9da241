import pytest

from harness.catalogue.solutions import Solution
from harness.measure import growth
from harness.measure.timings import Series


@pytest.mark.parametrize(
    ("cost", "sizes", "name"),
    [
        (lambda n: 3e-6, [2**k for k in range(2, 14)], "1"),
        (lambda n: 1e-7 * n * n.bit_length(), [2**k for k in range(2, 14)], "n"),
        (lambda n: 1e-5 + 1e-8 * n**2, [2**k for k in range(2, 14)], "n²"),
        (lambda n: 1e-8 * n**3, [2**k for k in range(2, 9)], "n³"),
        (lambda n: 1e-7 * 2**n, [4, 8, 12, 16, 20], "exponential"),
        (lambda n: 1e-7 * n**1.5, [2**k for k in range(2, 14)], None),
        (lambda n: 1e-6 * n, [2, 3, 4], None),
        (lambda n: 1.5e-5 + 1e-7 * n, [4, 8, 12, 16, 20, 24, 28, 50, 100], None),
        (lambda n: 1e-5 * n**2, list(range(2, 17)), None),
    ],
)
def test_growth_is_named_only_where_the_data_shows_it(cost, sizes, name):
    assert growth.classify({size: cost(size) for size in sizes}) == name


@pytest.mark.parametrize(("last", "name"), [(0.001, "exponential"), (0.9, None)])
def test_a_run_that_was_cut_off_counts_as_far_as_it_got(last, name):
    series = Series(Solution("yours", ""), runner=None)
    series.seconds, series.at_least, series.outgrown_at = {4: last}, {8: 1.2}, 8
    assert series.growth == name
