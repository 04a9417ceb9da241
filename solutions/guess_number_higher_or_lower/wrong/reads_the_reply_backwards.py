"""Your answers match code that moves away from the picked number after a wrong guess.
When guess returns -1, which of the two numbers is the larger?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low <= high:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply > 0:
                high = middle - 1
            else:
                low = middle + 1
        return -1
