"""What a use case works on: the catalogue, the workspace, its store and the clock."""

import time
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.errors import BrokenKata
from harness.practice import history, progress
from harness.practice.progress import Progress
from harness.practice.store.records import Records
from harness.practice.store.rows import EventKind
from harness.practice.store.store import Store, StoreError
from harness.practice.workspace import Workspace
from harness.problem.definition import Kata

if TYPE_CHECKING:
    from harness.pasting.assembly import OwnKata

__all__ = ["Catalogue", "Context"]
T = TypeVar("T")
# A locked store is slow to fail, so it is not tried again for this long.
RETRY_SECONDS = 1.0
# A file that is dated further ahead than this has a wrong date, and says nothing of saves.
MAX_SKEW_SECONDS = 2.0


class Context:
    """Cheap to make. Make one for each request, since it keeps the katas that it has loaded.

    `warn` gets each trouble that a use case goes on past, perhaps more than once.
    """

    def __init__(
        self,
        folder: Path,
        catalogue: Catalogue | None = None,
        warn: Callable[[str], None] = lambda text: None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.workspace = Workspace.around(folder)
        self.catalogue = (catalogue or Catalogue()).with_own(self.workspace.folder)
        self.store = Store(self.workspace.root, clock)
        self.warn, self.clock = warn, clock
        self._retry_at, self._lock_error = 0.0, ""

    def read(self, query: Callable[[Records], T]) -> T | None:
        """Returns None, with a warning, if the store cannot be read."""
        return self._use(query, write=False)

    def write(self, change: Callable[[Records], T]) -> T | None:
        """Returns None, with a warning, if the store cannot be written."""
        return self._use(change, write=True)

    def _use(self, work: Callable[[Records], T], *, write: bool) -> T | None:
        problem = self._lock_error
        if time.monotonic() > self._retry_at:
            try:
                with self.store.open(write=write) as records:
                    return work(records)
            except StoreError as error:
                problem = str(error)
                if error.is_locked:
                    self._retry_at, self._lock_error = time.monotonic() + RETRY_SECONDS, problem
        self.warn(f"{'Not recorded' if write else 'No history'}: {problem}")
        return None

    def today(self) -> date:
        return date.fromtimestamp(self.clock())

    def kata(self, name: str | None) -> Kata:
        if name is None:
            name = self.current() or self.catalogue.default
        kata = self.catalogue.find(name)
        if not kata.is_shipped:
            self._prepare_own(cast("OwnKata", kata))
        return kata

    def _prepare_own(self, kata: "OwnKata") -> None:
        from harness.judge.pasted.helper_worker import attach_helpers

        attach_helpers(kata)
        for warning in kata.unknown_keys:
            self.warn(warning)

    def current(self) -> str | None:
        """Returns the kata that was last named or the one last saved, whichever came later."""
        named, named_at = self.read(
            lambda records: (records.state("kata"), float(records.state("kata named at") or 0))
        ) or ("", 0)
        saves, future = self.workspace.save_times(), self.clock() + MAX_SKEW_SECONDS
        for name in sorted(saves, key=saves.__getitem__, reverse=True):
            is_later = named_at < saves[name] < future and self.catalogue.exists(name)
            if is_later and self.workspace.has_work(self.catalogue, name):
                return name
        return named if self.catalogue.exists(named) else None

    def remember(self, kata: Kata, event: EventKind | None = None, detail: str = "") -> None:
        """Makes it the kata that is meant when none is named."""

        def change(records: Records) -> None:
            history.set_current(records, kata.name, self.clock())
            if event:
                history.add_event(records, kata.name, event, detail)

        if event or kata.name != self.current():
            self.write(change)

    def usable(self, name: str) -> Kata | None:
        """A broken kata is named in a warning, and passed over."""
        try:
            return self.catalogue.load(name)
        except BrokenKata as error:
            self.warn(f"{error}\nIt is passed over.")
            return None

    def progress_of(self, name: str) -> Progress | None:
        """Returns None for a kata whose listing cannot be read."""
        listing = self.catalogue.listing(name)
        return self.progress([listing])[0] if listing else None

    def progress(self, listings: Sequence[Listing]) -> list[Progress]:
        def with_records(records: Records | None) -> list[Progress]:
            return progress.of_katas(records, self.workspace, self.catalogue, listings)

        return self.read(with_records) or with_records(None)
