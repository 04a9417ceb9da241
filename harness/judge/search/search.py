"""The whole search: small inputs, then large ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness.judge.report import Finding
from harness.judge.search.constants import Constants
from harness.judge.search.large_inputs import LargeSearch
from harness.judge.search.recipes import Builder
from harness.judge.search.referee import Referee
from harness.judge.search.small_inputs import SmallSearch
from harness.judge.session import Session
from harness.problem.case import Case
from harness.shapes.dice import Dice

# The small inputs' share of the progress that is shown.
SMALL_SHARE = 0.6
# Where no argument can grow, the small inputs get the time of the large ones too.
WITHOUT_LARGE = 2


class SearchResult(NamedTuple):
    failure: Finding | None
    # How many answers were compared and right.
    compared: int
    # The large cases that passed.
    passed: Sequence[Finding]


def search(
    session: Session,
    cases: Sequence[Case],
    seed: int = 0,
    on_progress: Callable[[float], None] = lambda share: None,
    *,
    effort: float = 1,
    is_strict: bool = False,
    with_limits: bool = True,
) -> SearchResult:
    """Seeks a failure of the loaded solution, which has passed `cases`.

    Without `with_limits`, only answers are looked at, as for code that is known to be slow.
    """
    problem, referee = session.problem, Referee(session, is_strict=is_strict)
    dice, effort = Dice(f"{problem.name} search {seed}"), effort * problem.search_effort
    constants = Constants.of(session.solution.source)
    seeds = [case for case in cases if case.origin != "echo"]
    builder = Builder(problem, seeds)
    has_large = with_limits and builder.full_size and session.key.is_proved
    small_effort = effort * (1 if builder.full_size else WITHOUT_LARGE)
    small = SmallSearch(referee, dice, constants, small_effort, with_limits=with_limits)
    small_share = SMALL_SHARE if has_large else 1
    failure = small.failure(seeds, lambda share: on_progress(share * small_share))
    if has_large and not failure and (seeds := small.seeds_to_scale()):
        large = LargeSearch(referee, builder, dice, constants, effort)
        failure = large.failure(
            seeds, lambda share: on_progress(SMALL_SHARE + share * (1 - SMALL_SHARE))
        )
    return SearchResult(failure, referee.compared, referee.passed)
