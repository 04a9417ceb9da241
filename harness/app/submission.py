"""The one loader: finds the kata and the code that a use case is to run."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from harness import files
from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step
from harness.catalogue.solutions import Solution
from harness.errors import BadInput
from harness.judge.session import Session, open_session
from harness.practice import kata_files
from harness.problem.case import Case
from harness.problem.definition import Kata

MAX_SOURCE_BYTES = files.MB


class Source(NamedTuple):
    """Which code is meant. With neither `text` nor `file`, it is in the learner's own file."""

    # Left out, the current kata. The path of a file names both the kata and the file.
    kata: str | None = None
    # The learner's own code, as an editor holds it.
    text: str | None = None
    # A file in the place of the learner's own. Then nothing is recorded.
    file: Path | None = None


class Submission(NamedTuple):
    context: Context
    policy: Policy
    kata: Kata
    data: bytes
    path: Path
    is_recorded: bool
    stub_written: bool
    loaded_at: float

    @property
    def solution(self) -> Solution:
        """Raises `NotText` for bytes that Python would refuse."""
        return Solution("yours", files.decode_source(self.data, self.path.name))

    @property
    def is_own(self) -> bool:
        """Whether it is the learner's code for this kata, even if `file` named it."""
        own = self.context.workspace.file(self.kata.name)
        return self.is_recorded or _is_same_file(self.path, own)

    @property
    def is_interviewed(self) -> bool:
        """Whether it is the learner's work on a kata of a running strict mock."""
        return self.is_recorded and not self.policy.shows_bounds(self.kata)

    @property
    def other_file(self) -> Path | None:
        return None if self.is_recorded else self.path

    @property
    def first_step(self) -> Step:
        """What to do while the code is still the stub."""
        methods = self.kata.entry.method_names()
        unwritten = " and ".join(methods) if len(methods) <= 2 else "the methods"
        return Step("check", self.kata.name, after=f"write {unwritten}")

    def open_session(
        self, time_limit: float | None = None, *, is_submitted: bool = False
    ) -> AbstractContextManager[Session]:
        knows_answers = is_submitted or self.policy.allows("answers", self.kata.name)
        return open_session(self.kata, time_limit, with_references=knows_answers)

    def own_cases(self) -> list[Case]:
        cases, warnings = kata_files.own_cases(self.context.workspace, self.kata)
        for warning in warnings:
            self.context.warn(warning)
        return cases

    def found_inputs(self) -> list[str]:
        """Returns the records of the inputs on which searches broke the learner's earlier code."""
        if not self.is_own:
            return []
        stored = self.context.read(lambda records: records.state(f"found {self.kata.name}"))
        return (stored or "").splitlines()

    def remember(self) -> None:
        if self.is_recorded:
            self.context.remember(self.kata)


def locate(context: Context, source: Source) -> tuple[Context, Kata, Path | None]:
    """Returns the workspace's context, the kata, and the file if it is not to be recorded."""
    name, file = source.kata, source.file and files.expand_home(source.file)
    if name and not file and name.lower().endswith(".py") and os.path.isfile(name):
        home = _home_of(context, Path(name))
        context, file = home or context, None if home else Path(name)
    kata = context.kata(name)
    if not file:
        return context, kata, None
    # The file of a running mock counts in it, by whatever path and from whatever folder.
    for home in filter(None, (context, _home_of(context, file))):
        is_its_file = _is_same_file(file, home.workspace.file(kata.name))
        if is_its_file and not Policy.of(home).allows("other_files", kata.name):
            return home, kata, None
    return context, kata, file


def _home_of(context: Context, file: Path) -> Context | None:
    """Returns the context of the workspace that has this file as a kata's."""
    path = Path(os.path.abspath(file))
    home = Context(path.parent.parent, context.catalogue, context.warn, context.clock)
    return home if path.parent.name == "katas" and home.catalogue.exists(path.stem) else None


def load(context: Context, source: Source) -> Submission:
    """Writes the stub first, if the learner's own file is meant and is missing."""
    loaded_at = context.clock()
    context, kata, file = locate(context, source)
    policy, own, stub_written = Policy.of(context), context.workspace.file(kata.name), False
    if file:
        policy.require("other_files", kata.name)
    if source.text is not None:
        data = source.text.encode(errors="surrogatepass")
        if len(data) > MAX_SOURCE_BYTES:
            raise BadInput("The code is over the limit of 1 MB.")
    else:
        has_bounds = policy.shows_bounds(kata)
        stub_written = not file and context.workspace.start(kata, with_constraints=has_bounds)
        # A first, bare `kata check` is no choice of the default kata.
        if stub_written and source.kata is not None:
            context.remember(kata, "start")
        data = files.read_bytes(file or own, MAX_SOURCE_BYTES)
    return Submission(context, policy, kata, data, file or own, not file, stub_written, loaded_at)


def _is_same_file(one: Path, other: Path) -> bool:
    return os.path.exists(one) and os.path.exists(other) and os.path.samefile(one, other)
