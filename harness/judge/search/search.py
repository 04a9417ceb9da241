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
from harness.shapes.numbers import Bool

# The small inputs' share of the progress that is shown.
SMALL_SHARE = 0.6
# Where no argument can grow, the small inputs get the time of the large ones too.
TIMES_WITHOUT_LARGE = 1.5
# The less an answer says, the more often wrong code gives it by luck, and the longer the search.
FOR_A_TRUTH_VALUE, FOR_A_SCALAR, FOR_A_STRUCTURE = 4, 1.5, 0.7
# So too for code with a number of its own.
FOR_A_MAGIC_NUMBER = 2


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
    can_grow = problem.knows_its_inputs and (session.key.is_proved or problem.worst)
    has_large = with_limits and builder.full_size and can_grow
    small_effort = effort * _risk(referee, constants)
    small_effort *= 1 if builder.full_size else TIMES_WITHOUT_LARGE
    small = SmallSearch(referee, dice, constants, small_effort, with_limits=with_limits)
    small_share = SMALL_SHARE if has_large else 1
    failure = small.failure(seeds, lambda share: on_progress(share * small_share))
    if not has_large or failure:
        return SearchResult(failure, referee.compared, referee.passed)
    # A learner's own input need not keep to the bounds that were assumed for a pasted problem.
    if seeds := [case for case in small.seeds_to_scale() if problem.fits_input_shapes(case.args)]:
        large = LargeSearch(referee, builder, dice, constants, effort)
        failure = large.failure(
            seeds, lambda share: on_progress(SMALL_SHARE + share * (1 - SMALL_SHARE))
        )
    return SearchResult(failure, referee.compared, referee.passed)


def _risk(referee: Referee, constants: Constants) -> float:
    result = referee.problem.entry.result
    if isinstance(result, Bool):
        return FOR_A_TRUTH_VALUE
    has_magic = {*constants.magic} - {*Constants.of(referee.ordinary.source).magic}
    for_the_answer = FOR_A_SCALAR if result.is_scalar else FOR_A_STRUCTURE
    return for_the_answer * (FOR_A_MAGIC_NUMBER if has_magic else 1)
