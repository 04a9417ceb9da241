"""What the backtracking katas share."""

import re
from typing import Any

from harness.spec.dice import Dice
from harness.spec.entries import Args
from harness.spec.shapes import Int


def with_repeats(dice: Dice, length: int, value: Int) -> list[int]:
    """Items drawn from a few values, which are neighbours half of the time."""
    kinds = dice.randint((length + 2) // 3, length)
    if dice.chance(0.5):
        return dice.choices(dice.distinct(kinds, value.low, value.high), k=length)
    least = dice.randint(value.low, value.high - kinds + 1)
    return dice.ints(length, least, least + kinds - 1)


def marks_more_than_it_unmarks(source: str, spare: int = 0) -> bool:
    """A tell for a forgotten undo, whose answers many other mistakes give too.

    `spare` marks need no undo, such as the one that adds an answer to the result.
    """
    code = re.sub(r'""".*?"""|#[^\n]*', "", source, flags=re.DOTALL)
    marks = re.findall(r"\.(?:add|append|update)\(|\]\s*=\s*(?:True|1\b|.Q.)|\|=", code)
    unmarks = re.findall(
        r"\.(?:remove|discard|pop|difference_update)\(|\]\s*=\s*(?:False|0\b|.\..)|[-^&]=|del ",
        code,
    )
    return len(marks) > len(unmarks) + spare


def sketch_queens(args: Args, path: list[dict[str, Any]]) -> list[str]:
    """The board that a reference has reached, from its variables at each call so far."""
    (n,) = args
    queens: list[int] = list(path[-1].get("queens", ()))
    if not queens:
        for state in path:
            taken = state.get("cols") or set()
            if isinstance(taken, int):
                taken = {col for col in range(n) if taken >> col & 1}
            queens += sorted(set(taken) - set(queens))
    if not queens:
        return []
    rows = queens + [-1] * (n - len(queens))
    return [" ".join("Q" if col == queen else "." for col in range(n)) for queen in rows]
