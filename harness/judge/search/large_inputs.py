"""Finds the kind of input on which a solution's work grows fastest, and runs it at the bounds.

Many recipes are measured at a modest size, the leaders at larger ones, and the winner is run.
Answers are compared all the way.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count, islice
from statistics import median_low

from harness.judge.limits import Budget
from harness.judge.report import Finding
from harness.judge.search.constants import Constants
from harness.judge.search.layouts import ALL_EQUAL
from harness.judge.search.mutation import MAX_CONSTANT_LENGTH, Mutator
from harness.judge.search.probes import CLIMB_WORK, PROBE_WORK, Candidate, Prober
from harness.judge.search.recipes import Builder, Recipe
from harness.judge.search.referee import Referee
from harness.judge.work import MICROSECOND, MILLISECOND, SECOND, forecast
from harness.problem.case import Case
from harness.shapes.dice import Dice

WORK, BACKSTOP_SECONDS = 50 * MILLISECOND, 10.0
# Code that is this far behind the reference gets a search that is this many times as long, unless
# it is so far past the limit that nothing worse need be found.
TIMES_BEHIND, TIMES_WHEN_BEHIND, TIMES_PAST_THE_LIMIT = 3, 10, 10
RECIPES_PER_ROUND, PARENTS, TRIAL_RECIPES = 60, 8, 6
# The first of these at which a usual run takes no more than the work below.
PROBE_SIZES, USUAL_PROBE_WORK = (80, 40, 20, 12), 150 * MICROSECOND
# The size grows by this factor in a round, for so many leaders.
GROWTH, LEADERS = 4, (12, 5, 2)
# Up to this size, the bounds are measured and not forecast, since work may explode.
MAX_MEASURED_BOUNDS = 400
BYSTANDERS, MAX_ITEMS_AT_OTHER_SIZES = 8, 200_000
# As shares of the time limit: what is cheap enough to run in any case, and what makes a suspect.
CHEAP_SHARE, SUSPECT_SHARE = 1 / 25, 1 / 4
MAX_FINALISTS = 4
NUMBERS = 2**30


class LargeSearch:
    def __init__(
        self, referee: Referee, builder: Builder, dice: Dice, constants: Constants, effort: float
    ) -> None:
        self._referee, self._problem, self._builder = referee, referee.problem, builder
        self._dice, self._constants, self._full = dice, constants, builder.full_size
        self._mutator = Mutator(self._problem, dice, constants)
        self._budget = Budget(int(effort * WORK), max(effort, 1) * BACKSTOP_SECONDS)
        self._prober = Prober(referee, builder, self._budget)
        self._limit = self._problem.time_limit * SECOND

    def failure(
        self, seeds: Sequence[Case], on_progress: Callable[[float], None]
    ) -> Finding | None:
        prober, budget, new = self._prober, self._budget, self._new_recipes(seeds)
        size, longest = self._probe_size(new), TIMES_WHEN_BEHIND * budget.limit
        recipes = [*self._builder.recipes_from_worst_cases(), *islice(new, RECIPES_PER_ROUND)]
        pool, surely_slow = list[Candidate](), 0
        while True:
            fresh = _by_work(prober.probe(list(map(prober.candidate, recipes)), size, PROBE_WORK))
            # The costliest get the second sample that a forecast needs, and so do a few others.
            chosen = fresh[: LEADERS[0]] + self._dice.shuffled(fresh[LEADERS[0] :])[:BYSTANDERS]
            chosen += [found for found in fresh if found.recipe.layout is ALL_EQUAL][:1]
            measured = prober.probe(list(dict.fromkeys(chosen)), size // 2, PROBE_WORK)
            pool += measured
            surely_slow += sum(map(self._is_surely_slow, measured))
            if failure := prober.first_confirmed():
                return failure
            if any(map(self._is_behind, measured)):
                budget.limit = longest
            if budget.is_spent or prober.has_crashed or surely_slow >= MAX_FINALISTS:
                break
            on_progress(budget.spent / longest / 2)
            variants = list(self._variants(_by_work(pool)[:PARENTS]))
            recipes = [*variants, *islice(new, RECIPES_PER_ROUND - len(variants))]
        self._try_other_sizes(pool, size)
        finalists = self._climb(pool, size)
        on_progress(1 / 2)
        return (
            prober.first_confirmed() or self._final(finalists, on_progress) or self._all_equal(pool)
        )

    def _new_recipes(self, seeds: Sequence[Case]) -> Iterator[Recipe]:
        dice = self._dice
        for number in count(dice.randrange(NUMBERS)):
            yield Recipe("layout", number, dice.randrange(NUMBERS), dice.choice(seeds).args)
            seed = dice.choice(seeds).args
            seed = self._builder.cut_down(seed, dice) if number % 2 else seed
            yield Recipe("scaled", number, dice.randrange(NUMBERS), seed)

    def _variants(self, parents: list[Candidate]) -> Iterator[Recipe]:
        for recipe in (parent.recipe for parent in parents if parent.recipe.seed):
            yield recipe._replace(number=self._dice.randrange(NUMBERS))
            yield recipe._replace(scalars=self._dice.randrange(NUMBERS))
            seed = self._mutator.mutated(recipe.seed)
            if self._problem.fits_input_shapes(seed):
                yield recipe._replace(seed=seed)

    def _probe_size(self, recipes: Iterator[Recipe]) -> int:
        own = islice(self._builder.recipes_from_worst_cases(), 1)
        trial = [*own, *islice(recipes, TRIAL_RECIPES)]
        for size in (min(size, self._full) for size in PROBE_SIZES):
            if median_low(self._prober.usual_works(trial, size) or [0]) <= USUAL_PROBE_WORK:
                break
        return size

    def _is_behind(self, candidate: Candidate) -> bool:
        reference = forecast(candidate.reference, candidate.fair_size)
        line = max(TIMES_BEHIND * reference, CHEAP_SHARE * self._limit)
        return candidate.threat > line

    def _is_surely_slow(self, candidate: Candidate) -> bool:
        return candidate.is_steady and candidate.threat > TIMES_PAST_THE_LIMIT * self._limit

    def _try_other_sizes(self, pool: list[Candidate], size: int) -> None:
        """Wrong code need not be slow, so others than the leaders get a turn at larger sizes."""
        laid_out = [found for found in pool if found.recipe.layout] or pool
        sizes = [n for n in self._constants.numbers if MAX_CONSTANT_LENGTH < n <= self._full]
        turns = [(pool, 2 * GROWTH * size, BYSTANDERS)]
        turns += [(laid_out, constant, 2) for constant in sizes]
        # A cap or a threshold may show only well past it.
        turns += [(pool, 3 * constant, BYSTANDERS) for constant in sizes[:1]]
        items_left = MAX_ITEMS_AT_OTHER_SIZES
        for candidates, wanted, how_many in turns:
            size = min(wanted, self._full)
            items_left -= how_many * size
            if items_left >= 0:
                chosen = self._dice.shuffled(candidates)[:how_many]
                cheap = [found.recipe for found in chosen if found.can_climb(size)]
                self._prober.probe(list(map(self._prober.candidate, cheap)), size, CLIMB_WORK)

    def _climb(self, pool: list[Candidate], size: int) -> list[Candidate]:
        # At a small size, a forecast is easily fooled by a jump, and plain work by a constant.
        half = LEADERS[0] // 2
        ranked = list(dict.fromkeys([*_by_threat(pool)[:half], *_by_work(pool)]))[: LEADERS[0]]
        for how_many in LEADERS if ranked else ():
            previous, size = size, min(GROWTH * size, self._full)
            if size == previous or (size > self._full / 2 and self._full > MAX_MEASURED_BOUNDS):
                break
            climbers = [found for found in ranked[:how_many] if found.can_climb(size)]
            climbed = self._prober.probe(climbers, size, CLIMB_WORK)
            for candidate in climbers:
                if candidate not in climbed:
                    candidate.ceiling = candidate.yours[-1].size
            ranked = _by_threat(ranked)
            if not self._is_behind(ranked[0]) and size > PROBE_SIZES[0] * 2:
                break
        in_turn = chain.from_iterable(zip(_by_threat(ranked), _by_work(ranked)))
        return list(dict.fromkeys(in_turn))[:MAX_FINALISTS]

    def _final(
        self, finalists: list[Candidate], on_progress: Callable[[float], None]
    ) -> Finding | None:
        """Runs the first at the bounds, and the others too if they may miss the limit."""
        has_run = False
        for done, candidate in enumerate(finalists):
            on_progress((1 + done / len(finalists)) / 2)
            line = self._limit * (1 if has_run else SUSPECT_SHARE)
            reference = forecast(candidate.reference, candidate.fair_size)
            is_cheap = not has_run and reference < CHEAP_SHARE * self._limit
            is_due = is_cheap or candidate.exploded or candidate.threat > line
            if is_due and (case := self._largest_legal(candidate)):
                if failure := self._referee.failure_on(case):
                    return failure
                has_run = True
        return None

    def _largest_legal(self, candidate: Candidate) -> Case | None:
        """A rule may bound what the shapes do not, such as the cells of a grid."""
        for share in (1, 0.9, *(1 / 2**halvings for halvings in range(1, 12))):
            size = max(int(candidate.fair_size * share), candidate.yours[-1].size)
            case = self._builder.case(candidate.recipe, size)
            if not self._problem.validation_error(case.args):
                return case
        return None

    def _all_equal(self, pool: list[Candidate]) -> Finding | None:
        """A count is largest at the bounds with all items equal, so there it overflows."""
        for candidate in pool:
            if candidate.recipe.layout is ALL_EQUAL and candidate.is_quick_at(self._full):
                case = self._builder.case(candidate.recipe, self._full)
                is_legal = not self._problem.validation_error(case.args)
                return self._referee.failure_on(case) if is_legal else None
        return None


def _by_work(candidates: list[Candidate]) -> list[Candidate]:
    """Puts the costliest first. Of those that cost just the same, all but one go last."""
    ranked = sorted(candidates, key=lambda candidate: candidate.cost, reverse=True)
    first_of_each = {candidate.cost: candidate for candidate in reversed(ranked)}
    return list(dict.fromkeys([*reversed(first_of_each.values()), *ranked]))


def _by_threat(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.threat, reverse=True)
