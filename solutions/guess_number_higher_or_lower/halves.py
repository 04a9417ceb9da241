"""Binary search

The picked number is always from low to high. Guess the middle of that range. If the
guess is too high, so is every larger number, and if it is too low, so is every smaller
one. Either reply removes half of the candidates, so 31 guesses are enough for two
billion. The number is surely there, so the loop needs no other way out.

    range    guess   reply        the pick is 13
    1..20     10     too low
    11..20    15     too high
    11..14    12     too low
    13..14    13     right

Time O(log n), for n possible numbers: each guess halves the range.
Space O(1): it keeps a few numbers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while True:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply < 0:
                high = middle - 1
            else:
                low = middle + 1
