from datetime import date

import pytest

from harness.errors import BadInput
from harness.practice.days import read_day

TODAY = date(2026, 12, 27)


@pytest.mark.parametrize(
    "text",
    [
        *("2027-01-30", "2027/1/30", "20270130", "30/1/2027", "1/30/27", "30.01.2027", "30/1"),
        *("30 Jan", "jan 30", "January 30th, 2027", "the 30th of January", "Sat 30 Jan", "30jan"),
        *("in 34 days", "34d", " 2027‑01‑30 "),
    ],
)
def test_ways_to_type_a_date(text):
    assert read_day(text, TODAY) == date(2027, 1, 30)


@pytest.mark.parametrize(
    ("text", "days"),
    [("tomorrow", 1), ("Friday", 5), ("in five weeks", 35), ("a week", 7), ("3/3/2027", 66)],
)
def test_other_dates(text, days):
    assert (read_day(text, TODAY) - TODAY).days == days


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2/3/2027", "ambiguous: it could be 3 February 2027 or 2 March 2027"),
        ("01.02", "ambiguous"),
        ("next friday", "ambiguous"),
        ("2026-12-01", "not in the future"),
        ("today", "not in the future"),
        ("2072-01-30", "over two years"),
        ("2027-02-30", "Cannot read"),
        ("soon", "Cannot read"),
        ("", "Cannot read"),
    ],
)
def test_a_date_that_will_not_do_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInput, match=reason):
        read_day(text, TODAY)
