"""It ignores the direction in each reply, and so guesses up to two billion times."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        for number in range(1, n):
            if guess(number) == 0:
                return number
        return n
