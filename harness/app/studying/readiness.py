"""Am I ready? For the plan's lists, by pattern, and what to do about the weakest."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.results import Step
from harness.app.studying.plan import DEFAULT_LIST, katas_of
from harness.practice import priorities
from harness.practice.goal import Goal
from harness.practice.progress import Progress
from harness.practice.readiness import Estimate, PatternReadiness
from harness.practice.store.rows import Review
from harness.text import plural

# A pattern at or above this share needs no advice.
READY_SHARE = 0.8
MAX_ADVISED = 3


class Advice(NamedTuple):
    pattern: str
    text: str
    kata: str
    is_new: bool
    # Whether its lesson comes first.
    needs_lesson: bool


class Readiness(NamedTuple):
    lists: Sequence[str]
    # Of the lists' katas. None until something has been done.
    share: float | None
    # How many katas have a result here, and whether most patterns have too few.
    evidence: int
    is_thin: bool
    patterns: list[PatternReadiness]
    advice: list[Advice]

    @property
    def answer(self) -> str:
        names = " and ".join(self.lists)
        if self.share is None:
            return f"It is too early to say. Solve a few of {names}, or import your old work."
        text = (
            f"Today you would likely solve {rounded(self.share)} of {names}, unaided and in time."
        )
        thin = f" The evidence is thin: {plural(self.evidence, 'kata')} with a result here."
        return text + thin if self.is_thin else text

    @property
    def steps(self) -> list[Step]:
        if not self.advice:
            return []
        first = self.advice[0]
        lesson = Step("learn", "", [first.pattern.replace(" ", "-")])
        return [
            lesson if first.needs_lesson else Step("start" if first.is_new else "reset", first.kata)
        ]

    def as_json(self) -> dict[str, Any]:
        patterns = [row._asdict() | {"is_thin": row.is_thin} for row in self.patterns]
        advice = [advice._asdict() for advice in self.advice]
        return self._asdict() | {"patterns": patterns, "advice": advice}


def rounded(share: float) -> str:
    """An estimate is given to the nearest 5%."""
    return f"about {5 * round(20 * share)}%"


def readiness_of(row: PatternReadiness) -> str:
    if row.share is None:
        return "not tried yet"
    return rounded(row.share) + (", thin evidence" if row.is_thin else "")


def readiness(
    context: Context, everything: Sequence[Progress], reviews: Sequence[Review]
) -> Readiness:
    goal = context.read(Goal.stored)
    lists = goal.lists if goal else tuple({DEFAULT_LIST} & context.catalogue.lists.keys())
    names = katas_of(context, lists)
    listed = [progress for progress in everything if progress.kata.name in names]
    estimate = Estimate(everything, reviews, context.today())
    patterns = estimate.by_pattern(listed)
    if all(row.share is None for row in patterns):
        return Readiness(lists, None, 0, True, patterns, [])
    values = priorities.importance(context.catalogue.lists, lists)

    def gain(progress: Progress) -> float:
        return (1 - estimate.chance(progress)) * values[progress.kata.name]

    # Where there is a result, that is firmer than a guess about a pattern that is untried.
    weak = [row for row in patterns if (row.share or 0) < READY_SHARE]
    weak.sort(key=lambda row: (row.share is None, row.share, -row.katas))
    advice = []
    for row in weak[:MAX_ADVISED]:
        own = [progress for progress in listed if progress.kata.pattern == row.pattern]
        advice.append(_advice(context, row, own, max(own, key=gain)))
    return Readiness(
        lists,
        round(sum(map(estimate.chance, listed)) / len(listed), 2),
        sum(bool(progress.review) for progress in everything),
        2 * sum(row.is_thin for row in patterns) > len(patterns),
        patterns,
        advice,
    )


def _advice(context: Context, row: PatternReadiness, own: list[Progress], best: Progress) -> Advice:
    """`best` is the kata that has the most to gain."""
    lapses = sum(bool(progress.review and progress.review.grade == "lapse") for progress in own)
    solved = sum(progress.status == "solved" for progress in own)
    needs_lesson = bool(lapses or not solved) and row.pattern in context.catalogue.patterns
    fact = f"You have solved {solved} of its {row.katas}"
    fact += f", and {plural(lapses, 'last review')} went badly." if lapses else "."
    action = f"solve {best.kata.title}{'' if best.is_new else ' again, from memory'}."
    action = f"Read its lesson, then {action}" if needs_lesson else action[0].upper() + action[1:]
    return Advice(row.pattern, f"{fact} {action}", best.kata.name, best.is_new, needs_lesson)
