"""`mock`."""

import random
from itertools import islice

from harness.cli.desk import Desk
from harness.cli.filters import Filters
from harness.cli.screens.mock import show_if_any, show_running
from harness.errors import BadInput
from harness.practice import mocks


def mock(
    desk: Desk, filters: Filters, count: int, minutes: float, *, stop: bool, strict: bool
) -> None:
    listings = filters.require(desk.catalogue)
    if show_if_any(desk, stop=stop):
        return
    if stop:
        raise BadInput("No mock interview is running. `kata mock` starts one.")
    drawn = mocks.draw(desk.standings(listings), desk.store.clock(), random.Random())
    katas = list(islice(filter(None, map(desk.usable, drawn)), count))
    if len(katas) < count:
        raise BadInput(
            f"Only {len(katas)} katas fit these filters. Lower --count, or leave one out."
        )
    kept = [desk.reset(kata) for kata in katas]
    with desk.store.open(write=True) as records:
        if not mocks.current(records, desk.catalogue):
            mocks.begin(records, [kata.name for kata in katas], minutes, strict=strict)
        begun = mocks.current(records, desk.catalogue)
    assert begun
    show_running(
        desk, begun, "Your earlier work on these is kept in `kata history`." if any(kept) else ""
    )
