"""Two computers agree on due dates only if every release of fsrs that we allow gives these."""

import tomllib
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from harness.practice.schedule import scheduled
from harness.practice.store.rows import Review

FIRST_DAY = date(2027, 1, 1)
# Each review is its day from the first, its grade, and the due date that it sets.
HISTORIES = {
    "always on time": [
        (0, "good", "2027-01-03"),
        (2, "good", "2027-01-14"),
        (13, "good", "2027-03-01"),
        (59, "good", "2027-08-11"),
    ],
    "always hard": [
        (0, "hard", "2027-01-02"),
        (1, "hard", "2027-01-05"),
        (4, "hard", "2027-01-12"),
        (11, "hard", "2027-01-24"),
    ],
    "forgotten and learned again": [
        (0, "good", "2027-01-03"),
        (2, "good", "2027-01-14"),
        (13, "lapse", "2027-01-16"),
        (15, "good", "2027-01-21"),
        (20, "good", "2027-02-02"),
    ],
    "long overdue": [
        (0, "lapse", "2027-01-02"),
        (40, "hard", "2027-02-13"),
        (240, "good", "2027-09-26"),
    ],
    "hard later on the same day": [
        (0, "good", "2027-01-03"),
        (2, "good", "2027-01-14"),
        (2, "hard", "2027-01-14"),
        (13, "good", "2027-02-19"),
    ],
    "good later on the same day": [
        (0, "lapse", "2027-01-02"),
        (0, "good", "2027-01-02"),
        (1, "good", "2027-01-04"),
    ],
}


@pytest.mark.parametrize("name", HISTORIES)
def test_due_dates(name):
    last = None
    for day, grade, due in HISTORIES[name]:
        noon = datetime.combine(FIRST_DAY + timedelta(days=day), time(12))
        last = scheduled(Review("two_sum", noon.timestamp(), grade), last)
        assert last.due == due


def test_only_releases_that_were_measured_to_agree_are_allowed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    requirements = map(Requirement, project["project"]["dependencies"])
    (fsrs,) = (requirement for requirement in requirements if requirement.name == "fsrs")
    releases = [f"6.{minor}.{patch}" for minor in range(6) for patch in range(9)]
    assert list(fsrs.specifier.filter([*releases, "6.3.4.post1", "7.0"])) == ["6.3.2", "6.3.4"]
