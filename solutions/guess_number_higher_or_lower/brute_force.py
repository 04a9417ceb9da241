"""Try every number

Guess each number in turn until the reply is 0. If all those below n are wrong, it must
be n. This uses a reply only as right or wrong, and throws away the direction, so each
guess rules out a single number.

Time O(n), for n possible numbers: it may guess nearly all.
Space O(1): it keeps one number.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        for number in range(1, n):
            if guess(number) == 0:
                return number
        return n
