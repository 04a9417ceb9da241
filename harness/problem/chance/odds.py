"""How often each answer of a random call must come."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, pairwise, permutations
from typing import Any

from harness.problem.chance.allowed import Allowed, AnyOf
from harness.problem.chance.bound import Count
from harness.problem.chance.tallies import Tally
from harness.text import brief

# For each object, the answers that it gave, in order. A list is a tuple here.
Rounds = Sequence[Sequence[Any]]
# More items have too many orders to count each, so their positions are counted.
MAX_ITEMS_BY_ORDER = 4
# Counting positions is costly, and finds gross faults only, for which this many draws do.
MAX_DRAWS_BY_POSITION = 1000


class Odds(Allowed):
    def draws_needed(self, usual: int) -> int:
        """Returns how many draws are of use, up to the usual number."""
        return usual

    def chance_of_a_repeat(self) -> float:
        """Returns the chance that two draws give the same answer."""
        raise NotImplementedError

    def tallies(self, rounds: Rounds) -> Iterator[Tally]:
        """Counts legal answers in each way that may show a bias, the plainest first."""
        raise NotImplementedError


class EquallyLikely(AnyOf, Odds):
    """Each of these numbers or strings has the same chance."""

    def _chances(self) -> dict[Any, float]:
        return dict.fromkeys(sorted(self.answers), 1 / len(self.answers))

    def chance_of_a_repeat(self) -> float:
        return min(1, sum(chance**2 for chance in self._chances().values()))

    def tallies(self, rounds: Rounds) -> Iterator[Tally]:
        seen = Counter(chain.from_iterable(rounds))
        chances, trials = self._chances().items(), seen.total()
        yield Tally(
            "answer", {answer: Count(seen[answer], trials, chance) for answer, chance in chances}
        )
        # Answers that take turns have the right counts. Pairs that overlap are not independent.
        pairs = [a == b for answers in rounds for a, b in zip(answers[::2], answers[1::2])]
        repeats = Count(sum(pairs), len(pairs), self.chance_of_a_repeat())
        others = Count(len(pairs) - repeats.seen, len(pairs), 1 - repeats.chance)
        yield Tally(
            "two answers in a row",
            {"the same": repeats, "different": others},
            "Each answer depends on the one before it.",
            str,
        )


class Weighted(EquallyLikely):
    """Each answer has a chance in proportion to its weight, which is above zero."""

    def __init__(self, weights: Mapping[Any, float]) -> None:
        super().__init__(weights.keys())
        self._weights = weights

    def _chances(self) -> dict[Any, float]:
        total = sum(self._weights.values())
        return {answer: weight / total for answer, weight in self._weights.items()}


class Shuffled(Odds):
    """Each order of these distinct items has the same chance."""

    def __init__(self, items: Collection[Any]) -> None:
        self._items, self._sorted = list(items), sorted(items)

    def includes(self, answer: Any) -> bool:
        return sorted(answer) == self._sorted

    def words(self) -> str:
        return f"{brief(self._items, 24)} in some order"

    def draws_needed(self, usual: int) -> int:
        # The usual faults are fair to two items, or else plain to see.
        is_subtle = 2 < len(self._items) <= MAX_ITEMS_BY_ORDER
        return usual if is_subtle else min(usual, MAX_DRAWS_BY_POSITION)

    def chance_of_a_repeat(self) -> float:
        return 1 / math.factorial(len(self._items))

    def tallies(self, rounds: Rounds) -> Iterator[Tally]:
        orders = Counter(chain.from_iterable(rounds))
        if len(self._items) > MAX_ITEMS_BY_ORDER:
            yield self._by_position(orders)
            return
        yield Tally("answer", self._by_order(orders))
        # Unfair shuffles of one list add up to fair counts. The moves between fair shuffles are
        # themselves fair and independent.
        moves = Counter[tuple[Any, ...]]()
        pairs = Counter(pair for answers in rounds for pair in pairwise(answers))
        for (before, after), times in pairs.items():
            moves[tuple(self._items[before.index(item)] for item in after)] += times
        yield Tally(
            "that move gives",
            self._by_order(moves),
            "Each order depends on the one before it. We took the move from each to the next, "
            f"and made it on {brief(self._items, 24)}.",
        )

    def _by_order(self, seen: Counter[Any]) -> dict[Any, Count]:
        trials, chance = seen.total(), self.chance_of_a_repeat()
        return {order: Count(seen[order], trials, chance) for order in permutations(self._items)}

    def _by_position(self, orders: Counter[Any]) -> Tally:
        trials, chance = orders.total(), 1 / len(self._items)
        columns = map(Counter, zip(*orders.elements()))
        counts = {
            (item, index): Count(column[item], trials, chance)
            for index, column in enumerate(columns)
            for item in self._items
        }
        return Tally("item", counts, label=lambda key: f"{brief(key[0], 24)} at index {key[1]}")
