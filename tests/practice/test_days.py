from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import BadInput
from harness.practice.days import read_day

# A Sunday.
TODAY = date(2026, 12, 27)


def table(rows):
    """Returns a pair of a spelling and its key for each spelling. Bars part the spellings."""
    return [
        (text.strip(), key)
        for key, spellings in rows.items()
        for line in spellings.strip().splitlines()
        for text in line.split("|")
    ]


TAKEN = {
    "2027-01-30": """
        2027-01-30 | 2027/1/30 | 2027.01.30 | 20270130 | 2027‑01‑30 | 2027 Jan 30
        30/1/2027 | 1/30/2027 | 1/30/27 | 30/01/27 | 30.01.2027 | 30-01-2027 | 30. 1. 2027
        30/1 | 1/30 | 30.1. | 30 Jan | jan 30 | Jan. 30 | JAN 30 | 30jan | jan30 | 30-Jan-27
        30 Jan 27 | Jan 30 '27 | Jan 30 ’27 | January 30th, 2027 | the 30th of January
        January the 30th | on 30 January | by Jan 30 | Sat 30 Jan | Jan 30 (Sat)
        Saturday, January 30, 2027 | sat 30/1 | in 34 days | 34d | 34 days | +34 days
        2027-01-30T10:30 | 2027-01-30T23:30:00Z | 2027-01-30 10:30:00+01:00 | 30 Jan 10:30
        Jan 30 at 2pm | Jan 30 at 2 | Jan 30, 2:30 p.m. | 10am Jan 30 | 30 Jan 10.30am
        30 Jan 9am PST | Jan 30 @ 14:00 | 30 Jan 10:00-11:00 | Jan 30 at noon
    """,
    "2027-05-05": "5 May | May 5 | 5may | 5th May | 5/5 | 05/05/2027 | Wed 5 May | weds 5 may",
    "2027-03-05": "5 Mar | 5 March | March 5th",
    "2027-12-05": "5 Dec | 5 December",
    "2027-09-21": "21 Sept | Sept 21 | Sept. 21st | 21 Sep | 21 September",
    "2027-10-05": "10am Oct 5 | 5 oct",
    "2027-08-01": "1st August | August 1st",
    "2027-05-27": "May 27 | 27 May",
    "2027-02-03": "2027-02-03 | 2027/2/3 | 20270203 | 3 Feb 2027 | Wed 2/3/2027",
    "2027-03-02": "Tue 2/3/2027",
    "2027-03-03": "3/3/2027",
    "2028-02-29": "29 Feb | Feb 29 2028",
    "2026-12-31": "31 Dec | thu | thur | thurs | Thursday",
    "2027-12-26": "26 Dec",
    "2026-12-28": "tomorrow | Tomorrow at 10:30 | tomorrow morning | in a day | 1 day | mon",
    "2026-12-29": "tue | tues | Tues. | tuesday | day after tomorrow | the day after tomorrow",
    "2027-01-01": "Friday | this friday | on Friday | this coming Friday | fri 2pm | by friday",
    "2027-01-03": "next week | a week | in one week | 1w | 1 wk | sunday | next sunday",
    "2027-01-10": "in a fortnight | two weeks from now | 2 weeks from today | in 2 weeks' time",
    "2027-01-31": "in 5 weeks | in five weeks | 5 weeks | 5w | 5wks",
    "2027-01-27": "next month | in a month | 1 month",
    "2027-03-27": "in 3 months | three months | 3mo",
    "2027-12-27": "in a year | twelve months",
}
REFUSED = {
    "could be 3 February 2027 or 2 March 2027": "2/3/2027 | 02.03.27 | 3-2-2027 | 2/3/2027 10am",
    "could be 4 March 2027 or 3 April 2027": "3/4 | 4/3",
    "could be 2 January 2027 or 1 February 2027": "01.02",
    "could be 1 January 2027 or 8 January 2027": "next friday | Next Fri at 10am",
    "could be 28 January 2027 or 27 January 2028": "27-01-28",
    "could be 30 January 2027 or 27 January 2030": "270130",
    "5 May 2027 is a Wednesday": "Friday 5 May | Mon 2027-05-05 | May 5 (Thu)",
    "not in the future": "2026-12-01 | today | 27 Dec | this sunday | in 0 days | 5 May 2020",
    "over two years": "2072-01-30 | in 3 years | 200 weeks",
    "Cannot read": """
        10:30 | 10.30 | 10 30 | 2pm | at 5 | noon | 5 | 30 | 2027 | 5.5 | the 30th
        May | in March | May 2027 | May '27 | 5/2027 | 2027-05 | next year | May 5pm
        -5 weeks | −5 weeks | in -5 days | - 2 weeks | -5 May | 5 weeks ago | last friday
        yesterday | 1.5 weeks | 2-3 weeks | a few weeks | weeks | 5 m | 5h | 5 minutes
        5 mangoes | 5 dogs | 9999 years | soon | asap | next | end of January | mid May
        5 May maybe | not 5 May | before 5 May | 5 May or 6 May | monkey 5 May | sunny
        27-28 May | May 27-28 | May 27, 28 | 5 May June | May June | mon tue | 2027-05-05 06
        2027-02-30 | 29 Feb 2027 | 31 April | 32 Jan | 13/13 | 2027-13-01 | 0 May
        3rd of the month | 2nd week | 2nd tuesday of march
        5 May 25:00 | 5 May 10:75 | 5 nan | 5 May inf | 99999999999999999999 May | |
    """,
}


@pytest.mark.parametrize(("text", "day"), table(TAKEN))
def test_ways_to_type_a_date(text, day):
    assert read_day(text, TODAY) == date.fromisoformat(day)


@pytest.mark.parametrize(("text", "reason"), table(REFUSED))
def test_a_date_that_will_not_do_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInput, match=reason):
        read_day(text, TODAY)


def test_spaces_around_a_date_are_ignored():
    assert read_day(" 30\xa0Jan \n", TODAY) == date(2027, 1, 30)


def test_a_month_from_the_31st_ends_with_the_next_month():
    assert read_day("in a month", date(2027, 1, 31)) == date(2027, 2, 28)


@given(
    st.dates(date(2026, 12, 28), date(2027, 12, 26)),
    st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%d %b", "%B %d", "%a %d %b %y", "%A, %B %d, %Y 09:00"]),
)
def test_every_day_of_the_coming_year_is_read_back(day, form):
    assert read_day(day.strftime(form), TODAY) == day


@given(st.lists(st.sampled_from([*"0123 /-.:,'²", "2027", "may", "fri", "in ", "w", "am"])))
def test_junk_is_refused_or_in_the_future(pieces):
    try:
        day = read_day("".join(pieces), TODAY)
    except BadInput:
        return
    assert day > TODAY
