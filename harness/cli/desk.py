"""What a command works on: the workspace, its store, and the kata that was meant."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from harness.catalogue import catalogue
from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.errors import BadInput
from harness.practice import history, mocks, workspace
from harness.practice.store import Records, Store, StoreError
from harness.practice.workspace import NotText, Workspace
from harness.problem.definition import Kata

T = TypeVar("T")


class Desk:
    """Trouble with the store is told once, and the command goes on without it."""

    def __init__(self, folder: Path | None = None) -> None:
        self.workspace = Workspace.around(folder or Path.cwd())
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
            last = self.read(lambda records: records.place("kata")) or ""
            name = last if catalogue.exists(last) else catalogue.DEFAULT_KATA
        return catalogue.find(name)

    def remember(self, kata: Kata, event: history.Event | None = None) -> None:
        """Make it the kata that is meant when none is named."""

        def note(records: Records) -> None:
            records.set_place("kata", kata.name)
            if event:
                history.note_event(records, kata.name, event)

        if event or kata.name != (self.read(lambda r: r.place("kata")) or catalogue.DEFAULT_KATA):
            self.write(note)

    def reset(self, kata: Kata) -> int | None:
        """This does not go on without the store, which holds the only copy of the work."""
        try:
            return history.reset(self.store, self.workspace, kata)
        except StoreError as error:
            raise BadInput(f"{error} Your work in {self.shown_path(kata)} is not lost.") from None

    def hides(self, kata: Kata) -> bool:
        mock = self.read(mocks.current)
        return bool(mock and mock.hides(kata.name))

    def shown_path(self, kata: Kata) -> str:
        path = self.workspace.file(kata)
        return (
            os.path.relpath(path) if Path.cwd().is_relative_to(self.workspace.root) else str(path)
        )


class Target(NamedTuple):
    """The file to run. `file` is set where it is not the learner's own: then nothing is kept."""

    desk: Desk
    kata: Kata
    file: Path | None
    named: bool

    @classmethod
    def of(cls, name: str | None, file: Path | None) -> "Target":
        desk = Desk()
        kata = desk.kata(name)
        if name and not file and name.lower().endswith(".py") and os.path.isfile(name):
            path = Path(os.path.abspath(name))
            if path.parent.name == "katas" and path.stem == kata.name:
                desk = Desk(path.parent.parent)
            else:
                file = Path(name)
        return cls(desk, kata, file and file.expanduser(), name is not None)

    @property
    def path(self) -> Path:
        return self.file or self.desk.workspace.file(self.kata)

    def start_if_missing(self) -> bool:
        written = not self.file and self.desk.workspace.start(self.kata)
        # A first, bare `kata check` is no choice of the default kata.
        if written and self.named:
            self.desk.remember(self.kata, "start")
        return written

    def remember(self) -> None:
        if not self.file:
            self.desk.remember(self.kata)

    def solution(self) -> Solution:
        self.start_if_missing()
        try:
            return Solution("yours", workspace.decode(workspace.read_bytes(self.path)))
        except NotText as error:
            raise BadInput(f"{self.path}: {error}") from None
