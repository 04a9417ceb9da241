"""The file that a command runs."""

import os
from pathlib import Path
from typing import NamedTuple

from harness.catalogue.solutions import Solution
from harness.cli import terminal
from harness.cli.desk import Desk
from harness.cli.shell_words import quoted
from harness.errors import BadInput
from harness.practice import side_files, workspace
from harness.practice.workspace import NotText
from harness.problem.case import Case
from harness.problem.definition import Kata


class Target(NamedTuple):
    """The file to run. `file` is set where it is not the learner's own: then nothing is kept."""

    desk: Desk
    kata: Kata
    file: Path | None
    named: bool

    @classmethod
    def of(cls, desk: Desk, name: str | None, file: Path | None) -> "Target":
        if name and not file and name.lower().endswith(".py") and os.path.isfile(name):
            path = Path(os.path.abspath(name))
            beside = Desk(desk.catalogue, path.parent.parent)
            if path.parent.name == "katas" and beside.catalogue.exists(path.stem):
                desk = beside
            else:
                file = Path(name)
        return cls(desk, desk.kata(name), file and file.expanduser(), name is not None)

    @property
    def path(self) -> Path:
        return self.file or self.desk.workspace.file(self.kata.name)

    @property
    def shown_path(self) -> str:
        return str(self.file or self.desk.shown_path(self.kata.name))

    def command(self, verb: str, words: str = "") -> str:
        """A command that works on this same file."""
        option = f"--file {quoted(str(self.file))}" if self.file else ""
        return " ".join(filter(None, ("kata", verb, self.kata.name, words, option)))

    def start_if_missing(self) -> bool:
        written = not self.file and self.desk.workspace.start(self.kata)
        # A first, bare `kata check` is no choice of the default kata.
        if written and self.named:
            self.desk.remember(self.kata, "start")
        return written

    def own_cases(self) -> list[Case]:
        cases, complaints = side_files.own_cases(
            self.desk.workspace.file(self.kata.name), self.kata
        )
        for complaint in complaints:
            terminal.warn(complaint)
        return cases

    @property
    def is_in_a_strict_mock(self) -> bool:
        mock = self.desk.mock()
        return bool(mock and mock.strict and mock.hides(self.kata.name))

    def refuse_in_a_strict_mock(self, command: str) -> None:
        if self.is_in_a_strict_mock:
            raise BadInput(
                f"A strict mock interview has no `{command}`. It is back after `kata submit` "
                "or `kata mock --stop`."
            )

    def remember(self) -> None:
        if not self.file:
            self.desk.remember(self.kata)

    def solution(self) -> Solution:
        self.start_if_missing()
        try:
            return Solution("yours", workspace.decode(workspace.read_bytes(self.path)))
        except NotText as error:
            raise BadInput(f"{self.path}: {error}") from None
