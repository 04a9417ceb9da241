from datetime import date, timedelta

import pytest

from harness.practice.plan import Goal
from tests.practice.simulation import CATALOGUE, DAY, MINUTE

PLACES = {each.name: place for place, each in enumerate(CATALOGUE.listings)}


def goal_in(practice, days, minutes=60, list_name="neetcode150"):
    return Goal(practice.today + timedelta(days), minutes, list_name, practice.today)


def new_katas(plan):
    return [name for day in plan.days for name in day.new]


def patterns(names):
    return {CATALOGUE.listing(name).pattern for name in names}


def test_a_list_that_fits_is_laid_out_whole_in_ladder_order(practice):
    plan = practice.plan(goal_in(practice, 60, 180, "blind75"))
    assert plan.fits
    assert new_katas(plan) == sorted(CATALOGUE.lists["blind75"], key=PLACES.get)
    assert [day.date for day in plan.days] == [practice.today + timedelta(n) for n in range(60)]
    assert all(day.minutes <= 180 for day in plan.days)
    assert plan.days[0].new[0] in plan.days[2].reviews


def test_a_list_that_does_not_fit_still_covers_every_pattern(practice):
    plan = practice.plan(goal_in(practice, 34))
    chosen = new_katas(plan)
    assert not plan.fits
    assert len(chosen) == plan.reached < 150
    assert patterns(chosen) == patterns(CATALOGUE.lists["neetcode150"])
    assert chosen == sorted(chosen, key=PLACES.get)
    assert all(day.minutes <= 60 for day in plan.days)


def test_a_review_that_would_fall_after_the_date_comes_before_it(practice):
    for _ in range(3):
        due = date.fromisoformat(practice.do("reset", "accepted").due)
        practice.now += min(12, (due - practice.today).days) * DAY
    goal = goal_in(practice, 20)
    assert due > goal.until
    days = [day.date for day in practice.plan(goal).days if "two_sum" in day.reviews]
    assert len(days) == 1
    assert goal.until - timedelta(7) <= days[0] < goal.until


def test_the_learners_own_pace_takes_over(practice):
    goal = goal_in(practice, 20)
    before = practice.plan(goal).reached
    for name in ("coin_change", "three_sum", "group_anagrams"):
        practice.do("reset", kata=name)
        practice.now += 5 * MINUTE
        practice.do("accepted", kata=name)
    assert practice.plan(goal).reached > before + 3


@pytest.mark.parametrize("missed", [(), (3, 4, 17)])
def test_five_weeks_of_doing_what_the_plan_says(practice, missed):
    goal, seen = goal_in(practice, 35), {}
    promised = practice.plan(goal).reached
    for number in range(35):
        morning = practice.now
        today = practice.plan(goal).days[0]
        assert today.minutes <= 60
        for name in [] if number in missed else today.reviews + today.new:
            assert practice.do("reset", "accepted", kata=name)
            seen[name] = number
        if number not in missed:
            assert practice.plan(goal).days[0].minutes == 0
        practice.now = morning + DAY
    assert len(seen) >= promised - 2 - 2 * len(missed)
    assert patterns(seen) == patterns(CATALOGUE.lists["neetcode150"])
    assert min(seen.values()) >= 35 - 14


def test_a_plan_whose_date_has_passed_has_no_days(practice):
    goal = goal_in(practice, 3)
    practice.now += 4 * DAY
    assert practice.plan(goal).days == []
