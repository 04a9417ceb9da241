"""What a command works on: the catalogue, the workspace and its store."""

import os
import re
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import Listing
from harness.cli import terminal
from harness.errors import BadInput, BrokenKata
from harness.practice import history, mocks, progress
from harness.practice.mocks import Mock
from harness.practice.progress import Standing
from harness.practice.store.records import Records
from harness.practice.store.rows import EventKind
from harness.practice.store.store import Store, StoreError
from harness.practice.workspace import Workspace
from harness.problem.definition import Kata

if TYPE_CHECKING:
    from harness.practice.plan import Goal, Plan

T = TypeVar("T")


class Desk:
    """Trouble with the store is told once, and the command goes on without it."""

    def __init__(self, catalogue: Catalogue, folder: Path | None = None) -> None:
        self.workspace = Workspace.around(folder or Path.cwd())
        self.catalogue = catalogue.with_own(self.workspace.root / "katas")
        self.store = Store(self.workspace.root)
        self.store_failed = False

    def read(self, job: Callable[[Records], T]) -> T | None:
        return self._use(job, write=False)

    def write(self, job: Callable[[Records], T]) -> T | None:
        return self._use(job, write=True)

    def _use(self, job: Callable[[Records], T], *, write: bool) -> T | None:
        if self.store_failed:
            return None
        try:
            with self.store.open(write=write) as records:
                return job(records)
        except StoreError as error:
            self.store_failed = True
            terminal.warn(f"{'Not recorded' if write else 'No history'}: {error}")
            return None

    def kata(self, name: str | None) -> Kata:
        if name is None:
            name = self.current() or self.catalogue.default
        return self.catalogue.find(name)

    def current(self) -> str | None:
        """The kata that was last named here."""
        last = self.read(lambda records: records.place("kata"))
        return last if last and self.catalogue.exists(last) else None

    def usable(self, name: str) -> Kata | None:
        """A broken kata is named and passed over."""
        try:
            return self.catalogue.load(name)
        except BrokenKata as error:
            terminal.warn(f"{error}\nIt is passed over.")
            return None

    def standings(self, listings: Sequence[Listing]) -> list[Standing]:
        def with_records(records: Records | None) -> list[Standing]:
            return progress.standings(records, self.workspace, self.catalogue, listings)

        return self.read(with_records) or with_records(None)

    def today(self) -> date:
        return date.fromtimestamp(self.store.clock())

    def plan(self, everything: Sequence[Standing], goal: "Goal | None" = None) -> "Plan | None":
        """For this goal, or else the stored one."""
        if not (goal or self.read(lambda records: records.place("plan"))):
            return None
        from harness.practice.plan import Goal, Planner

        goal, reviews = goal or self.read(Goal.stored), self.read(Records.reviews) or []
        return (
            goal and Planner(goal, self.today(), everything, self.catalogue.lists, reviews).plan()
        )

    def remember(self, kata: Kata, event: EventKind | None = None) -> None:
        """Make it the kata that is meant when none is named."""

        def note(records: Records) -> None:
            records.set_place("kata", kata.name)
            if event:
                history.note_event(records, kata.name, event)

        if event or kata.name != self.current():
            self.write(note)

    def reset(self, kata: Kata) -> int | None:
        """This does not go on without the store, which holds the only copy of the work."""
        try:
            return history.reset(self.store, self.workspace, kata)
        except StoreError as error:
            raise BadInput(
                f"{error} Your work in {self.shown_path(kata.name)} is not lost."
            ) from None

    def mock(self) -> Mock | None:
        return self.read(lambda records: mocks.current(records, self.catalogue))

    def hides(self, kata: Kata) -> bool:
        mock = self.mock()
        return bool(mock and mock.hides(kata.name))

    def suggest(self, *steps: str) -> None:
        """End a screen with the next steps."""
        terminal.next_step(*map(self._fitted, steps))

    def _fitted(self, step: str) -> str:
        """A kata's number stands in for a name that would not fit."""

        def by_number(found: re.Match[str]) -> str:
            listing = self.catalogue.listing(found[2])
            return f"{found[1]}{listing.number}" if listing and listing.number else found[0]

        fits = len(f"Next: {step}") <= terminal.width()
        return step if fits else re.sub(r"(kata \w+ )(\w+)", by_number, step, count=1)

    def suggest_editing(self, name: str) -> None:
        self.suggest(f"edit {self.shown_path(name)}, then kata check")

    def shown_path(self, name: str, suffix: str = ".py") -> str:
        path = self.workspace.file(name).with_suffix(suffix)
        return (
            os.path.relpath(path) if Path.cwd().is_relative_to(self.workspace.root) else str(path)
        )
