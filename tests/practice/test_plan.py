from collections import Counter
from datetime import date, timedelta

import pytest

from harness.practice import grades, mocks
from harness.practice.goal import Goal
from harness.practice.plan import LOOKAHEAD
from harness.practice.statistics import INTERVIEW_MINUTES
from harness.practice.store.rows import Attempt, DrillRow
from tests.practice.simulation import CATALOGUE, DAY, MINUTE

NEETCODE = list(CATALOGUE.lists["neetcode150"].katas)
PLACES = {each.name: place for place, each in enumerate(CATALOGUE.listings)}


def goal_in(practice, days, minutes=60, list_name="neetcode150"):
    return Goal(practice.today + timedelta(days), minutes, (list_name,), practice.today)


def new_katas(plan):
    return [name for day in plan.days for name in day.new]


def patterns(names):
    return {CATALOGUE.listing(name).pattern for name in names}


def test_a_list_that_fits_is_laid_out_whole_in_ladder_order(practice):
    plan = practice.plan(goal_in(practice, 60, 180, "blind75"))
    assert plan.fits
    assert new_katas(plan) == sorted(CATALOGUE.lists["blind75"].katas, key=PLACES.get)
    assert [day.date for day in plan.days] == [practice.today + timedelta(n) for n in range(60)]
    assert all(day.minutes <= 180 for day in plan.days)
    assert plan.days[0].new[0] in plan.days[2].reviews


def test_a_list_that_does_not_fit_still_covers_every_pattern(practice):
    plan = practice.plan(goal_in(practice, 34))
    chosen = new_katas(plan)
    assert not plan.fits
    assert len(chosen) == plan.reached < 150
    assert patterns(chosen) == patterns(NEETCODE)
    in_order = sorted(chosen, key=PLACES.get)
    assert all(at >= in_order.index(name) - LOOKAHEAD for at, name in enumerate(chosen))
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
    goal, done = goal_in(practice, 35), []
    promised = practice.plan(goal).reached
    for number in range(35):
        morning = practice.now
        today = practice.plan(goal).days[0]
        assert today.minutes <= 60
        for name in [] if number in missed else today.reviews + today.new:
            assert practice.do("reset", "accepted", kata=name)
            done.append(name)
        if number not in missed:
            left = practice.plan(goal).days[0]
            assert left.new + left.reviews == []
        practice.now = morning + DAY
    seen = set(done)
    assert len(seen) >= promised - 2 - 2 * len(missed)
    assert patterns(seen) == patterns(NEETCODE)
    assert sum(times > 1 for times in Counter(done).values()) >= len(seen) * 3 // 4


def test_a_plan_whose_date_has_passed_has_no_days(practice):
    goal = goal_in(practice, 3)
    practice.now += 4 * DAY
    assert practice.plan(goal).days == []


def new_minutes(names):
    return sum(INTERVIEW_MINUTES[CATALOGUE.listing(name).difficulty] for name in names)


def test_what_is_often_asked_is_chosen_over_what_is_easy(practice):
    chosen = new_katas(practice.plan(goal_in(practice, 35)))
    assert {"lru_cache", "group_anagrams", "merge_intervals", "number_of_islands"} <= {*chosen}


def test_a_pattern_that_goes_badly_gets_more(practice):
    def graphs():
        return sum(patterns([name]) == {"graphs"} for name in new_katas(practice.plan(goal)))

    goal, tried = goal_in(practice, 35), ("flood_fill", "island_perimeter", "open_the_lock")
    for name in tried:
        practice.do("reset", "accepted", kata=name)
    when_solid = graphs()
    practice.now += DAY
    for name in tried:
        practice.do("reset", "reveal", "accepted", kata=name)
    assert graphs() > when_solid


def test_there_is_a_mock_each_week_and_nothing_new_on_the_last_two_days(practice):
    goal = goal_in(practice, 35)
    days = practice.plan(goal).days
    assert [(goal.until - day.date).days for day in days if day.mock] == [30, 23, 16, 9, 5, 2]
    assert [day.new for day in days[-2:]] == [[], []]
    assert days[-1].reviews


def test_a_mock_moves_off_a_free_day_and_is_not_asked_for_twice(practice):
    goal = goal_in(practice, 10)._replace(days_off=(practice.today + timedelta(1),))
    assert practice.plan(goal).days[0].mock
    with practice.store.open(write=True) as records:
        mocks.begin(records, ["two_sum"], 45, strict=False)
    assert not practice.plan(goal).days[0].mock


def test_weekends_have_their_own_minutes_and_a_skipped_level_has_no_new_kata(practice):
    plan = practice.plan(goal_in(practice, 35, 30)._replace(weekend=180, skip=("hard",)))
    assert max(day.minutes for day in plan.days if day.date.weekday() < 5) <= 30
    assert min(day.minutes for day in plan.days[:28] if day.date.weekday() >= 5) > 150
    assert {CATALOGUE.listing(name).difficulty for name in new_katas(plan)} == {"easy", "medium"}
    assert len(new_katas(plan)) + len(plan.left_out) + len(plan.skipped) == 150


def test_the_minutes_that_are_said_to_fit_do(practice):
    goal = goal_in(practice, 35)
    minutes = practice.planner(goal).minutes_to_fit()
    assert practice.plan(goal._replace(minutes=minutes)).fits
    assert not practice.plan(goal._replace(minutes=minutes - 5)).fits


@pytest.mark.parametrize("help_taken", [(), ("reveal",)], ids=["remembered", "forgotten"])
def test_with_sixty_imported_half_of_the_time_still_goes_to_new_katas(practice, help_taken):
    old = NEETCODE[::5] + NEETCODE[1::5]
    practice.solved_elsewhere(old)
    goal, done = goal_in(practice, 35), []
    plan = practice.plan(goal)
    assert not {*new_katas(plan)} & {*old}
    assert plan.days[0].reviews == []
    assert patterns(name for day in plan.days for name in day.reviews if name in old) == patterns(
        old
    )
    assert new_minutes(new_katas(plan)) >= 35 * 60 / 2
    for _ in range(35):
        morning, today = practice.now, practice.plan(goal).days[0]
        for name in today.reviews + today.new:
            practice.do("reset", *(help_taken if name in old else ()), "accepted", kata=name)
        done += today.new
        practice.now = morning + DAY
    assert new_minutes(done) >= 35 * 60 / 2


@pytest.mark.parametrize(("help_taken", "more"), [((), 0), (("hint",), 3), (("reveal",), 5)])
def test_a_sample_decides_how_much_of_its_pattern_is_reviewed(practice, help_taken, more):
    def planned():
        days = practice.plan(goal).days
        return list(dict.fromkeys(name for day in days for name in day.reviews if name in old))

    old = [name for name in NEETCODE if patterns([name]) == {"trees"}][:6]
    practice.solved_elsewhere(old)
    goal = goal_in(practice, 35, 120)
    (sample,) = planned()
    practice.do("reset", *help_taken, "accepted", kata=sample)
    assert len({*planned()} - {sample}) == more


def test_recalling_old_work_earns_a_longer_wait_than_a_first_pass(practice):
    practice.solved_elsewhere(["two_sum"])
    assert practice.progress().status == "solved"
    assert practice.progress().due is None
    recalled, first = (practice.do("reset", "accepted", kata=name) for name in ("two_sum", "candy"))
    assert date.fromisoformat(recalled.due) > date.fromisoformat(first.due) + timedelta(14)


def test_recalls_keep_a_whole_list_fresh_in_an_hour_a_day(practice):
    with practice.store.open(write=True) as records:
        for name in NEETCODE:
            grades.record_check(records, Attempt(name, records.now, "accepted"), b"")
    practice.now += DAY
    practice.do("reset", "reveal", "accepted")
    plan = practice.plan(goal_in(practice, 35))
    assert plan.reviews_left_out == 0
    assert {name for day in plan.days for name in day.reviews} == set(NEETCODE)
    assert all(day.minutes <= 60 for day in plan.days)
    first = next(day for day in plan.days if "two_sum" in day.reviews)
    assert first.full_reviews == ["two_sum"]


def test_reviews_are_full_ones_where_there_is_time(practice):
    plan = practice.plan(goal_in(practice, 60, 180, "blind75"))
    assert [day for day in plan.days if day.recalls] == []


def test_missed_drills_bring_more_of_their_pattern_into_a_short_plan(practice):
    def graphs():
        names = new_katas(practice.plan(goal_in(practice, 34)))
        return sum(CATALOGUE.listing(name).pattern == "graphs" for name in names)

    before = graphs()
    with practice.store.open(write=True) as records:
        for name in list(CATALOGUE.patterns["graphs"].ladder)[-6:]:
            records.add(DrillRow(name, records.now, "pattern", 0))
    assert graphs() > before
