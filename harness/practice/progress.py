"""Where the learner stands, and what to do next."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.errors import BrokenKata
from harness.practice import schedule, workspace
from harness.practice.grades import is_left_revealed
from harness.practice.store.records import Records
from harness.practice.store.rows import Review
from harness.practice.workspace import Workspace
from harness.problem.entries.entry import UNWRITTEN

PUT_OFF_DAYS = 3


class Standing(NamedTuple):
    kata: Listing
    status: Literal["new", "started", "solved"] = "new"
    due: date | None = None
    review: Review | None = None
    # There is work since its last pass, or a fresh stub that waits.
    unfinished: bool = False
    touched: float = 0
    # The file is no longer the old solution, so a review can go on in it.
    begun_anew: bool = False
    # It was skipped, and is not offered before this day.
    put_off_to: date = date.min

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today


class Choice(NamedTuple):
    standing: Standing
    reason: Literal["review", "unfinished", "new"]


class _Times(NamedTuple):
    """The last of each, or 0."""

    passed: float = 0
    tried: float = 0
    stub: float = 0
    revealed: float = 0
    skipped: float = 0


def standings(
    records: Records | None, place: Workspace, catalogue: Catalogue, katas: Sequence[Listing]
) -> list[Standing]:
    """Without records, the files alone say which katas are started."""
    lasts, reviews = [], {}
    if records:
        events = (
            records.last_events("start", "reset"),
            records.last_events("reveal"),
            records.last_events("skip"),
        )
        lasts, reviews = (
            [records.last_passes(), records.last_tries(), *events],
            schedule.last_reviews(records),
        )
    present = place.kata_files()

    def standing(kata: Listing) -> Standing:
        times = _Times(*(last.get(kata.name, 0) for last in lasts))
        is_begun = times.tried or times.stub or times.revealed
        if is_begun or (kata.name in present and _is_written_in(place, catalogue, kata.name)):
            return _put_off(_begun(kata, times, reviews.get(kata.name)), times)
        return _put_off(Standing(kata), times)

    return [standing(kata) for kata in katas]


def _begun(kata: Listing, times: _Times, review: Review | None) -> Standing:
    touched, due = max(times.tried, times.stub), date.fromisoformat(review.due) if review else None
    # The last time that a sitting came to an end, with a pass or without.
    closed = max(times.passed, review.time if review else 0)
    unfinished = not closed or touched > closed
    if is_left_revealed(
        times.revealed, times.passed, times.stub if times.stub <= times.revealed else 0, review
    ):
        closed, due = times.revealed, date.fromtimestamp(times.revealed) + timedelta(days=1)
        unfinished = times.stub > closed
    is_rewritten = (
        due is not None and times.tried > closed and date.fromtimestamp(times.tried) >= due
    )
    status: Literal["solved", "started"] = "solved" if times.passed else "started"
    return Standing(
        kata, status, due, review, unfinished, touched, times.stub > closed or is_rewritten
    )


def _put_off(standing: Standing, times: _Times) -> Standing:
    if times.skipped <= standing.touched:
        return standing
    day = date.fromtimestamp(times.skipped) + timedelta(days=PUT_OFF_DAYS)
    return standing._replace(put_off_to=day, due=standing.due and max(standing.due, day))


def _is_written_in(place: Workspace, catalogue: Catalogue, name: str) -> bool:
    data = workspace.read_bytes(place.file(name), None)
    try:
        return UNWRITTEN.encode() not in data or not workspace.holds_stub(
            catalogue.load(name), data
        )
    except BrokenKata:
        return True


def choose(everything: Sequence[Standing], today: date) -> Choice | None:
    """A review that is due, else the latest unfinished kata, else the first new one."""
    offered = [each for each in everything if each.put_off_to <= today]
    if due := [each for each in offered if each.is_due(today)]:
        # A review in hand comes first, so that asking twice gives the same answer.
        return Choice(min(due, key=lambda each: (not each.begun_anew, each.due)), "review")
    if unfinished := [each for each in offered if each.unfinished]:
        return Choice(max(unfinished, key=lambda each: each.touched), "unfinished")
    return next((Choice(each, "new") for each in offered if each.status == "new"), None)
