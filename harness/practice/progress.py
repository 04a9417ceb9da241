"""Where the learner stands, and what to do next."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.practice import schedule
from harness.practice.grades import is_left_revealed
from harness.practice.history import SITTING_SECONDS
from harness.practice.store.records import Records
from harness.practice.store.rows import Review
from harness.practice.workspace import Workspace

PUT_OFF_DAYS = 3
FAILURES = ("wrong_answer", "runtime_error", "time_limit", "memory_limit")


class Progress(NamedTuple):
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
    # It has no pass here yet, but was solved on another site.
    solved_elsewhere: bool = False
    # The same, and its imported solution is wrong or too slow.
    failed_elsewhere: bool = False
    # Its last sitting ended in a lapse or a reveal, or help was taken since.
    needs_full_review: bool = False

    @property
    def can_be_recalled(self) -> bool:
        """Whether a recall drill may stand for its next review."""
        return self.status == "solved" and self.review is not None and not self.needs_full_review

    @property
    def is_new(self) -> bool:
        """Whether it is yet to be learned, though it may have been begun."""
        return self.status != "solved" and not self.due

    @property
    def is_done(self) -> bool:
        return self.status == "solved" and not self.unfinished

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today


class Choice(NamedTuple):
    progress: Progress
    reason: Literal["review", "unfinished", "new"]


class _Times(NamedTuple):
    """The last time of each, or 0."""

    passed: float = 0
    tried: float = 0
    stub: float = 0
    revealed: float = 0
    skipped: float = 0
    solved_elsewhere: float = 0
    helped: float = 0


def of_katas(
    records: Records | None, workspace: Workspace, catalogue: Catalogue, katas: Sequence[Listing]
) -> list[Progress]:
    """Without records, the files alone say which katas are started."""
    lasts, reviews, verdicts, present = [], {}, {}, workspace.save_times()
    if records:
        reviews, verdicts = schedule.last_reviews(records), records.last_imported_verdicts()
        lasts = [
            records.last_passes(),
            records.last_tries(),
            records.last_events("start", "reset"),
            records.last_events("reveal"),
            records.last_events("skip"),
            records.last_events("solved"),
            records.last_events("hint", "why", "reveal"),
        ]

    def of_kata(kata: Listing) -> Progress:
        times = _Times(*(last.get(kata.name, 0) for last in lasts))
        is_begun = times.tried or times.stub or times.revealed
        progress = Progress(kata)
        if is_begun or (kata.name in present and workspace.has_work(catalogue, kata.name)):
            progress = _begun(kata, times, reviews.get(kata.name))
        return _put_off(_with_old_work(progress, times, verdicts.get(kata.name)), times)

    return [of_kata(kata) for kata in katas]


def _begun(kata: Listing, times: _Times, review: Review | None) -> Progress:
    touched, due = max(times.tried, times.stub), date.fromisoformat(review.due) if review else None
    # The last time that a sitting came to an end, with a pass or without.
    closed = max(times.passed, review.time if review else 0)
    unfinished = not closed or touched > closed
    stub_before_reveal = times.stub if times.stub <= times.revealed else 0
    needs_full_review = review is not None and (
        review.grade == "lapse" or times.helped > review.time + SITTING_SECONDS
    )
    if is_left_revealed(times.revealed, times.passed or None, stub_before_reveal, review):
        needs_full_review = True
        closed, due = times.revealed, date.fromtimestamp(times.revealed) + timedelta(days=1)
        unfinished = times.stub > closed
    is_rewritten = (
        due is not None and times.tried > closed and date.fromtimestamp(times.tried) >= due
    )
    status: Literal["solved", "started"] = "solved" if times.passed else "started"
    begun_anew = times.stub > closed or is_rewritten
    return Progress(
        kata,
        status,
        due,
        review,
        unfinished,
        touched,
        begun_anew,
        needs_full_review=needs_full_review,
    )


def _with_old_work(progress: Progress, times: _Times, imported_verdict: str | None) -> Progress:
    if times.passed or progress.due:
        return progress
    if imported_verdict in FAILURES:
        progress = progress._replace(status="started", failed_elsewhere=True)
    if times.solved_elsewhere:
        progress = progress._replace(status="solved", solved_elsewhere=True)
    return progress


def _put_off(progress: Progress, times: _Times) -> Progress:
    if times.skipped <= progress.touched:
        return progress
    day = date.fromtimestamp(times.skipped) + timedelta(days=PUT_OFF_DAYS)
    return progress._replace(put_off_to=day, due=progress.due and max(progress.due, day))


def choose(everything: Sequence[Progress], today: date) -> Choice | None:
    """Chooses a due review, else the latest unfinished kata, else a new one, else old work."""
    offered = [progress for progress in everything if progress.put_off_to <= today]
    if due := [progress for progress in offered if progress.is_due(today)]:
        # A review in hand comes first, so that asking twice gives the same answer.
        return Choice(
            min(due, key=lambda progress: (not progress.begun_anew, progress.due)), "review"
        )
    if unfinished := [progress for progress in offered if progress.unfinished]:
        return Choice(max(unfinished, key=lambda progress: progress.touched), "unfinished")
    if new := [progress for progress in offered if progress.is_new]:
        return Choice(max(new, key=lambda progress: progress.failed_elsewhere), "new")
    old = (progress for progress in offered if progress.solved_elsewhere)
    return next((Choice(progress, "review") for progress in old), None)
