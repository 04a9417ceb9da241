"""`mock`: starts or stops an interview against the clock."""

import random
from collections.abc import Sequence
from itertools import islice

from harness.app.context import Context
from harness.app.solving.start import reset
from harness.app.studying.listing import ALL, Filters
from harness.app.studying.mock_report import MockResult, report_on, running_or_ended
from harness.catalogue.index import Listing
from harness.errors import BadInput
from harness.practice import mocks, priorities
from harness.practice.goal import Goal
from harness.practice.store.records import Records

MAX_MINUTES = 10_000


def start_mock(
    context: Context,
    filters: Filters = ALL,
    count: int = 1,
    minutes: float = 45,
    *,
    strict: bool = False,
    katas: Sequence[str] = (),
) -> MockResult:
    """Returns the mock that is running, or has just run out, in place of starting another."""
    if count < 1 or not 0 < minutes <= MAX_MINUTES:
        raise BadInput(f"A mock needs at least one kata, and up to {MAX_MINUTES:,} minutes.")
    if katas and (filters != ALL or count != 1):
        raise BadInput("Name the katas, or draw them by a count and filters, but not both.")
    listings = filters.require(context.catalogue)
    chosen = list(dict.fromkeys(context.kata(name).name for name in katas))
    if result := running_or_ended(context):
        return result._replace(remark="Another mock can start when this one has ended.")
    chosen = chosen or _draw(context, listings, count)
    kept = [reset(context, name, hides_bounds=strict).kept for name in chosen]
    with context.store.open(write=True) as records:
        if not records.open_mock():
            mocks.begin(records, chosen, minutes, strict=strict)
        mock = mocks.current(records, context.catalogue)
        assert mock
        remark = "Your earlier work on these is kept in `kata history`." if any(kept) else ""
        return report_on(context, records, mock)._replace(remark=remark)


def _draw(context: Context, listings: Sequence[Listing], count: int) -> list[str]:
    goal, drills = context.read(Goal.stored), context.read(Records.drills) or []
    values = priorities.importance(context.catalogue.lists, goal.lists if goal else ())
    drilled = {drill.kata for drill in drills}
    names = mocks.shuffle(
        context.progress(listings), values, drilled, context.clock(), random.Random()
    )
    chosen = list(islice(filter(context.usable, names), count))
    if len(chosen) < count:
        raise BadInput(
            f"Only {len(chosen)} katas fit these filters. Lower the count, or leave one out."
        )
    return chosen


def stop_mock(context: Context) -> MockResult:
    if result := running_or_ended(context, stop=True):
        return result
    raise BadInput("No mock interview is running. `kata mock` starts one.")
