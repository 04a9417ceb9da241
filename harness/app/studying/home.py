"""`kata` alone: where the learner is, and today's work."""

from pathlib import Path
from typing import NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.studying.mock_report import MockResult, running_or_ended
from harness.app.studying.plan import PlanResult, stored_plan
from harness.practice.progress import Progress


class CurrentKata(NamedTuple):
    title: str
    status: str


class HomeResult(NamedTuple):
    workspace: Path
    solved: int
    total: int
    due: list[str]
    # The latest first.
    unfinished: list[str]
    is_first_visit: bool
    current: CurrentKata | None
    plan: PlanResult | None
    steps: list[Step]


def home(context: Context) -> HomeResult | MockResult:
    if mock := running_or_ended(context):
        return mock
    everything, today = context.progress(context.catalogue.listings), context.today()
    begun = {progress.kata.name: progress for progress in everything if progress.status != "new"}
    current, plan = begun.get(context.current() or ""), stored_plan(context, everything)
    due = [name for name, progress in begun.items() if progress.is_due(today)]
    unfinished = [
        name for name, kata in begun.items() if kata.unfinished and kata.put_off_to <= today
    ]
    steps = [Step("next"), Step("plan" if plan else "list")]
    if not plan and not begun:
        steps[1:1] = Step("import", "", ["FOLDER"]), Step("plan", "", ["--until", "DATE"])
    if plan:
        steps[:0] = plan.steps_today
    is_in_hand = current and current.unfinished and current.put_off_to <= today
    if current and is_in_hand and (current.begun_anew or not due):
        steps = [Step.edit(context.workspace.file(current.kata.name))]
    return HomeResult(
        context.workspace.root,
        sum(progress.status == "solved" for progress in everything),
        len(everything),
        due,
        sorted(unfinished, key=lambda name: -begun[name].touched),
        not plan and not begun,
        current and CurrentKata(current.kata.title, _status(current)),
        plan,
        steps,
    )


def _status(progress: Progress) -> str:
    return "unfinished" if progress.unfinished else progress.status
