"""A class with a method that answers at random."""

from collections import deque
from typing import Any

from harness.problem.chance.odds import Odds, Rounds
from harness.problem.chance.tallies import bias_in
from harness.problem.entries.choice_design import Allows, ChoiceDesign, refusal
from harness.problem.entries.entry import Args, Drawn
from harness.problem.entries.method import Method
from harness.shapes.calls import call_text
from harness.shapes.shape import Difference, Shape
from harness.text import brief
from harness.worker.protocol import Draws

# Enough for a gross bias, and few enough for each of hundreds of cases.
FEW_DRAWS = 200
MAX_ROUNDS = 10
# Where chance would repeat a whole round less often than this, a repeat is a fixed seed's doing.
UNHEARD_OF = 1e-30


class RandomDesign(ChoiceDesign):
    """`allows` yields `Odds` for each random call, which must leave the later odds as they were.

    Where a small case ends in such a call, it is made up to `draws` more times, and the answers
    are counted. `resets` names a method to call before each.
    """

    is_random = True

    def __init__(
        self,
        name: str,
        /,
        *methods: Method,
        allows: Allows,
        draws: int,
        resets: str = "",
        max_calls: int,
        **constructor: Shape,
    ) -> None:
        super().__init__(name, *methods, allows=allows, max_calls=max_calls, **constructor)
        self._draws, self._resets, self._max_calls = draws, resets, max_calls

    def _last_odds(self, args: Args) -> Odds | None:
        (last,) = deque(self.allows(*args), maxlen=1)
        return last if isinstance(last, Odds) else None

    def draws(self, args: Args, *, is_thorough: bool) -> Draws | None:
        """No object gets more calls than the constraints allow, so there may be several."""
        odds = self._last_odds(args)
        room = (self._max_calls - len(args[-1])) // (2 if self._resets else 1)
        if not odds or room < 1:
            return None
        needed = odds.draws_needed(self._draws) if is_thorough else FEW_DRAWS
        even = (count for count in range(1, MAX_ROUNDS) if not needed % count)
        rounds = next((count for count in even if count * room >= needed), MAX_ROUNDS)
        return Draws(rounds, min(room, needed // rounds), self._resets)

    def compare_draws(self, args: Args, drawn: Drawn) -> Difference | None:
        odds, call = self._last_odds(args), args[-1][-1]
        assert odds
        repeated = f"{self._resets}() and " * bool(self._resets) + call_text(call)
        for answer in drawn.answers:
            if differs := refusal(self.methods[call[0]], odds, answer):
                message = (
                    f"We went on calling {repeated}, and got {brief(answer, 40)}, where we "
                    f"expected {odds.words()}. {differs.message}"
                )
                return Difference(message.strip(), differs.wrong_type)
        rounds = _independent(drawn.hashable_rounds(), odds)
        opening = f"We called {repeated} {sum(map(len, rounds)):,} more times."
        return bias_in(list(odds.tallies(rounds)), opening)

    def without_choices(self, args: Args, answer: Any) -> Any:
        results = zip(answer[1:], self.allows(*args))
        return [None if allowed else result for result, allowed in results]


def _independent(rounds: Rounds, odds: Odds) -> Rounds:
    """Code that fixes its seed gives each object the same answers, which count only once."""
    if odds.chance_of_a_repeat() ** len(rounds[0]) > UNHEARD_OF:
        return rounds
    return list(dict.fromkeys(map(tuple, rounds)))
