"""`start` and `reset`: put a kata's stub into the workspace."""

from pathlib import Path
from typing import NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step
from harness.errors import BadInput
from harness.practice import history
from harness.practice.store.store import StoreError
from harness.problem.definition import Kata


class StubResult(NamedTuple):
    kata: str
    title: str
    origin: str
    path: Path
    written: bool
    # Whether the file holds work of the learner's.
    has_work: bool = False
    # The attempt that keeps what the stub replaced.
    kept: int | None = None

    @property
    def steps(self) -> list[Step]:
        return [Step.edit(self.path)]


def start(context: Context, name: str) -> StubResult:
    """Never overwrites."""
    kata, workspace = context.kata(name), context.workspace
    written = workspace.start(kata, with_constraints=Policy.of(context).shows_bounds(kata))
    has_work = not written and workspace.has_work(context.catalogue, kata.name)
    context.remember(kata, None if has_work else "start")
    return describe_file(context, kata, written=written)._replace(has_work=has_work)


def reset(context: Context, name: str | None, *, hides_bounds: bool = False) -> StubResult:
    """Does not go on without the store, which will hold the only copy of the work."""
    kata = context.kata(name)
    result = describe_file(context, kata, written=True)
    has_bounds = not hides_bounds and Policy.of(context).shows_bounds(kata)
    try:
        kept = history.reset(context.store, context.workspace, kata, with_constraints=has_bounds)
        return result._replace(kept=kept)
    except StoreError as error:
        raise BadInput(f"{error} Your work in katas/{result.path.name} is not lost.") from None


def describe_file(context: Context, kata: Kata, *, written: bool) -> StubResult:
    path = context.workspace.file(kata.name)
    return StubResult(kata.name, kata.title, kata.origin, path, written)
