"""Ternary search

Make two guesses that cut the range from low to high into thirds. Their replies show
which third holds the picked number, so a round keeps a third of the range. That makes
fewer rounds than halving, but a round can take two guesses, and two halvings would have
kept only a quarter. So at worst it guesses more, not less.

Time O(log n), for n possible numbers: each round keeps a third.
Space O(1): it keeps a few numbers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while True:
            third = (high - low) // 3
            left, right = low + third, high - third
            left_reply, right_reply = guess(left), guess(right)
            if left_reply == 0:
                return left
            if right_reply == 0:
                return right
            if left_reply < 0:
                high = left - 1
            elif right_reply > 0:
                low = right + 1
            else:
                low, high = left + 1, right - 1
