"""Am I ready? For the plan's lists, by pattern, and what to do about the weakest."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from harness.app.context import Context
from harness.app.policy import Policy
from harness.app.results import Step
from harness.app.studying.plan import DEFAULT_LIST, count_unknown, katas_of
from harness.practice import priorities, statistics
from harness.practice.goal import Goal
from harness.practice.progress import Progress
from harness.practice.readiness import Estimate, PatternReadiness
from harness.practice.statistics import Skill
from harness.practice.store.records import Records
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
    # How many problems of the lists the catalogue lacks.
    unknown: int = 0
    skills: Sequence[Skill] = ()

    @property
    def answer(self) -> str:
        names = " and ".join(self.lists)
        if self.share is None:
            return f"It is too early to say. Solve a few of {names}, or import your old work."
        text = (
            f"Today you would likely solve {rounded(self.share)} of {names}, unaided and in time."
        )
        thin = f" The evidence is thin: you have practised {plural(self.evidence, 'kata')} here."
        unknown = f" That leaves out {self.unknown} that the catalogue lacks."
        return text + (unknown if self.unknown else "") + (thin if self.is_thin else "")

    @property
    def weakest_skill(self) -> Skill | None:
        weak = [skill for skill in self.skills if skill.score < 100 * READY_SHARE]
        return min(weak, key=lambda skill: skill.score, default=None)

    @property
    def steps(self) -> list[Step]:
        drills = [Step("drill", "", [self.weakest_skill.kind])] if self.weakest_skill else []
        if not self.advice:
            return drills
        first = self.advice[0]
        lesson = Step("learn", "", [first.pattern.replace(" ", "-")])
        return [
            lesson
            if first.needs_lesson
            else Step("start" if first.is_new else "reset", first.kata),
            *drills,
        ]

    def as_json(self) -> dict[str, Any]:
        patterns = [row._asdict() | {"is_thin": row.is_thin} for row in self.patterns]
        advice = [advice._asdict() for advice in self.advice]
        skills = [skill._asdict() for skill in self.skills]
        return self._asdict() | {"patterns": patterns, "advice": advice, "skills": skills}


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
    drills = context.read(Records.drills) or []
    estimate = Estimate(everything, reviews, context.today(), drills)
    patterns = estimate.by_pattern(listed)
    if all(row.share is None for row in patterns):
        return Readiness(lists, None, 0, True, patterns, [], skills=statistics.skills(drills))
    values = priorities.importance(context.catalogue.lists, lists)

    def gain(progress: Progress) -> float:
        return (1 - estimate.chance(progress)) * values[progress.kata.name]

    # Naming a kata beside its pattern would give that away in a mock.
    hidden, skip = Policy.of(context).katas_in_mock, goal.skip if goal else ()
    pools: defaultdict[str, list[Progress]] = defaultdict(list)
    for progress in listed:
        is_skipped = progress.is_new and progress.kata.difficulty in skip
        if progress.kata.name not in hidden and not is_skipped:
            pools[progress.kata.pattern].append(progress)
    troubled = dict(statistics.weakest_patterns(everything))

    def need(row: PatternReadiness) -> tuple[bool, float]:
        """A pattern that went badly comes first, and then the one with the most to gain."""
        if row.pattern in troubled:
            return True, -(row.share or 0)
        return False, sum(map(gain, pools[row.pattern]))

    weak = [row for row in patterns if (row.share or 0) < READY_SHARE and pools[row.pattern]]
    advice = [
        _advice(context, row, listed, max(pools[row.pattern], key=gain))
        for row in sorted(weak, key=need, reverse=True)[:MAX_ADVISED]
    ]
    return Readiness(
        lists,
        round(sum(map(estimate.chance, listed)) / len(listed), 2),
        sum(bool(progress.review) for progress in everything),
        2 * sum(row.is_thin for row in patterns) > len(patterns),
        patterns,
        advice,
        count_unknown(context, lists),
        statistics.skills(drills),
    )


def _advice(
    context: Context, row: PatternReadiness, listed: list[Progress], best: Progress
) -> Advice:
    """`best` is the kata that has the most to gain."""
    own = [progress for progress in listed if progress.kata.pattern == row.pattern]
    lapses = sum(bool(progress.review and progress.review.grade == "lapse") for progress in own)
    solved = sum(progress.status == "solved" for progress in own)
    needs_lesson = bool(lapses or not solved) and row.pattern in context.catalogue.patterns
    fact = f"You have solved {solved} of its {row.katas}"
    fact += f", and {plural(lapses, 'last review')} went badly." if lapses else "."
    action = f"solve {best.kata.title}{'' if best.is_new else ' again, from memory'}."
    action = f"Read its lesson, then {action}" if needs_lesson else action[0].upper() + action[1:]
    return Advice(row.pattern, f"{fact} {action}", best.kata.name, best.is_new, needs_lesson)
