"""For slow code that no small change helps: how its work compares, and which hint helps."""

from collections.abc import Callable, Iterator
from functools import partial

from harness.coach.why.experiments import Clue, Experiments
from harness.coach.why.slow_input import MAX_WORK, SlowInput
from harness.judge.work import work_on
from harness.problem.case import Case, WorstCase

INSIGHT, OUTLINE = 3, 5
# Work that grows this many times as fast as the reference's has another complexity.
FASTER_GROWTH = 1.4
# From the first, it is behind. From the second, a leaner loop would not make that up.
MIN_TIMES, MANY_TIMES = 3, 15


def diagnose(experiments: Experiments) -> Iterator[Clue]:
    slow, key = experiments.slow_input, experiments.session.key
    if not slow or not key.ordinary or experiments.fails_a_small_case:
        return
    reference_work = partial(work_on, key, key.ordinary, budget=MAX_WORK)
    theirs = max(1, reference_work(slow.case))
    times, fact, hint = slow.work // theirs, _faster_growth(slow, reference_work), INSIGHT
    if not fact and times >= MIN_TIMES:
        where = f"At size {slow.case.size:,}" if slow.case.worst else "On that input"
        over = "over " if slow.work > MAX_WORK else ""
        fact = f"{where} your code does {over}{times:,} times the work of a good solution."
        hint = INSIGHT if times >= MANY_TIMES else OUTLINE
    if fact and experiments.kata.hints:
        about = "what a quicker idea rests on" if hint == INSIGHT else "how a leaner loop goes"
        yield Clue("slow_idea", f"{fact} Hint {hint} says {about}.", hint=hint)
    elif fact:
        yield Clue("slow_idea", fact)


def _faster_growth(slow: SlowInput, reference_work: Callable[[Case], int]) -> str:
    if not slow.case.worst or len(slow.samples) < 2:
        return ""
    (small, less), (large, more) = slow.samples[-2:]
    before, after = (reference_work(WorstCase(slow.case.worst, size)) for size in (small, large))
    yours, theirs = more / max(1, less), after / max(1, before)
    if after > MAX_WORK or yours <= FASTER_GROWTH * max(1, theirs):
        return ""
    return (
        f"From size {small:,} to {large:,} your code's work grows {yours:.1f} times, and that of a "
        f"good solution {theirs:.1f} times."
    )
