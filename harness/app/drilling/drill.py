"""Chooses the next drill of a run, and hands each answer to its kind."""

import random
from collections.abc import Sequence
from datetime import timedelta
from itertools import islice
from typing import NamedTuple, Protocol

from harness.app.context import Context
from harness.app.drilling import choose_tests, debug, pattern, recall
from harness.app.drilling.parts import Drill, DrillState, Feedback
from harness.app.policy import Policy
from harness.app.studying.listing import ALL, Filters
from harness.app.studying.mock_report import advised_drill
from harness.app.studying.plan import DEFAULT_LIST, katas_of, stored_plan
from harness.catalogue.names import match_choice
from harness.errors import BadInput
from harness.practice import priorities
from harness.practice.drills import choosing
from harness.practice.progress import Progress
from harness.practice.statistics import DRILL_MINUTES
from harness.practice.store.records import Records
from harness.practice.store.rows import DrillKind
from harness.problem.definition import Kata

__all__ = ["Drill", "DrillState", "Feedback", "Run", "answer", "give_up", "next_drill", "skip"]
RUN_MINUTES, MAX_COUNT = 10, 200
# Looking for a bug in a kata takes a moment, so it is done for only so many.
MAX_KATAS_TRIED = 25
NOTHING_DUE = (
    "Nothing is due for a recall. A kata is, once you have solved it here and its review has come. "
    "After a lapse or a hint it needs the full review, which `kata next` sets up."
)
NOTHING_LEFT = (
    "No kata is left for this drill. It leaves alone what is new in your plan, work in hand, and "
    "what awaits a full review. Solve a few more, or widen the filters."
)


class _Kind(Protocol):
    def choose_variant(
        self, context: Context, kata: Kata, dice: random.Random, is_told: bool
    ) -> str | None: ...

    def question(self, context: Context, kata: Kata, state: DrillState) -> Drill: ...

    def answer(
        self, context: Context, kata: Kata, state: DrillState, texts: Sequence[str]
    ) -> Feedback: ...

    def give_up(self, context: Context, kata: Kata, state: DrillState) -> Feedback: ...


KINDS: dict[DrillKind, _Kind] = {
    "pattern": pattern,
    "recall": recall,
    "debug": debug,
    "test": choose_tests,
}


class Run(NamedTuple):
    """Some drills in a row. With no kind it is a mix, and with no length, ten minutes' worth."""

    kind: str | None = None
    length: int | None = None
    filters: Filters = ALL
    # The kind and the kata of each that was offered so far.
    done: Sequence[tuple[DrillKind, str]] = ()

    def after(self, state: DrillState) -> "Run":
        return self._replace(done=[*self.done, (state.kind, state.kata)])

    @property
    def is_over(self) -> bool:
        if self.length is not None:
            return len(self.done) >= self.length
        return sum(DRILL_MINUTES[kind] for kind, _ in self.done) >= RUN_MINUTES


def kind_named(text: str) -> DrillKind:
    name = match_choice("drill", text, KINDS)
    return next(kind for kind in KINDS if kind == name)


def next_drill(context: Context, run: Run, dice: random.Random | None = None) -> Drill | str:
    """Returns the next drill, or the reason why there is none."""
    if run.length is not None and not 0 < run.length <= MAX_COUNT:
        raise BadInput(f"Give a count from 1 to {MAX_COUNT}.")
    wanted, dice = run.kind and kind_named(run.kind), dice or random.Random()
    pools, drills = _Pools(context, run), context.read(Records.drills) or []
    _require_no_mock(context)
    weights = choosing.weights_of(pools.everything, drills, pools.values)
    so_far = [kind for kind, _ in run.done]
    kinds = [wanted] if wanted else choosing.kinds_by_need(drills, so_far, advised_drill(context))
    for kind in kinds:
        if kind == "recall":
            names = pools.recalls()
        else:
            names = choosing.katas_by_need(kind, pools.unspoilable(), weights, drills, dice)
        for kata in islice(filter(None, map(context.usable, names)), MAX_KATAS_TRIED):
            kata, is_told = context.kata(kata.name), run.filters.pattern is not None
            if (variant := KINDS[kind].choose_variant(context, kata, dice, is_told)) is not None:
                state = DrillState(kind, kata.name, variant, context.clock())
                return KINDS[kind].question(context, kata, state)
    return NOTHING_DUE if wanted == "recall" else NOTHING_LEFT


class _Pools:
    def __init__(self, context: Context, run: Run) -> None:
        self._context, self._today = context, context.today()
        chosen = {kata.name for kata in run.filters.require(context.catalogue)}
        chosen -= {name for _, name in run.done}
        self.everything = context.progress(context.catalogue.listings)
        self._offered = [kata for kata in self.everything if kata.kata.name in chosen]
        plan = stored_plan(context, self.everything)
        self._plan = plan if plan and plan.days else None
        # With no plan yet, the list that one would start with is spared, unless it is asked for.
        usual = [DEFAULT_LIST] if run.filters == ALL else []
        lists = (
            self._plan.goal.lists if self._plan else [*filter(context.catalogue.lists.get, usual)]
        )
        self._planned = katas_of(context, lists)
        self.values = priorities.importance(context.catalogue.lists, lists)

    def _is_in_hand(self, progress: Progress) -> bool:
        has_work = self._context.workspace.has_work
        return progress.unfinished and has_work(self._context.catalogue, progress.kata.name)

    def recalls(self) -> list[str]:
        """Today's plan comes first, and then what has waited longest."""
        planned = self._plan.days[0].recalls if self._plan else ()
        due = [
            progress
            for progress in self._offered
            if progress.is_due(self._today) or progress.kata.name in planned
            if progress.can_be_recalled and not self._is_in_hand(progress)
        ]
        due.sort(key=lambda progress: (progress.kata.name not in planned, progress.due))
        return [progress.kata.name for progress in due]

    def unspoilable(self) -> list[Progress]:
        """Returns the katas whose solution may be shown."""
        days = self._plan.days if self._plan else []
        soon, ever = ({name for day in part for name in day.reviews} for part in (days[:2], days))

        def is_awaited(progress: Progress) -> bool:
            if progress.is_new:
                return progress.kata.name in self._planned or progress.status != "new"
            # A sample of old work decides for its whole pattern.
            reviews = ever if progress.solved_elsewhere else soon
            is_due = progress.is_due(self._today + timedelta(1)) or progress.kata.name in reviews
            return is_due or progress.needs_full_review or progress.unfinished

        return [progress for progress in self._offered if not is_awaited(progress)]


def _require_no_mock(context: Context) -> None:
    Policy.of(context).require_no_mock("Drills are back")


def answer(context: Context, state: DrillState, texts: Sequence[str]) -> Feedback:
    """Raises `BadInput` for an answer that cannot be read, which costs nothing."""
    _require_no_mock(context)
    if not any(text.strip() for text in texts):
        raise BadInput("Give an answer, or skip this one.")
    return KINDS[state.kind].answer(context, context.kata(state.kata), state, texts)


def give_up(context: Context, state: DrillState) -> Feedback:
    """Scores what was answered so far, and shows the rest."""
    _require_no_mock(context)
    return KINDS[state.kind].give_up(context, context.kata(state.kata), state)


def skip(context: Context, state: DrillState) -> Feedback | None:
    """One that was not tried is neither shown nor recorded."""
    return give_up(context, state) if state.tries else None
