from harness.practice.readiness import Estimate
from tests.practice.simulation import CATALOGUE, DAY, MINUTE, Practice

TREES = [kata.name for kata in CATALOGUE.listings if kata.pattern == "trees"]


def trees(practice):
    everything = practice.progresses(CATALOGUE.listings)
    with practice.store.open() as records:
        estimate = Estimate(everything, records.reviews(), practice.today)
    return next(row for row in estimate.by_pattern(everything) if row.pattern == "trees")


def solve(practice, names, *help_taken, minutes=5):
    for name in names:
        practice.do("reset", *help_taken, kata=name)
        practice.now += minutes * MINUTE
        practice.do("accepted", kata=name)


def test_with_nothing_done_there_is_no_figure(practice):
    assert trees(practice).share is None


def test_old_work_gives_a_figure_on_thin_evidence(practice):
    practice.solved_elsewhere(TREES)
    assert trees(practice).share == 0.6
    assert trees(practice).is_thin
    solve(practice, TREES[:4], "reveal")
    assert trees(practice).share < 0.3
    assert not trees(practice).is_thin


def test_help_slowness_and_time_each_lower_it(tmp_path):
    solid, hinted, slow = (Practice(tmp_path / name) for name in "abc")
    solve(solid, TREES[:16])
    solve(hinted, TREES[:16], "hint")
    solve(slow, TREES[:16], minutes=50)
    fresh = trees(solid).share
    assert trees(hinted).share < fresh - 0.2
    assert trees(slow).share < fresh - 0.2
    solid.now += 90 * DAY
    assert trees(solid).share < fresh
