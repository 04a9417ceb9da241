"""Your answers match code that stops guessing when only one number is left.
What could that number be?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply < 0:
                high = middle - 1
            else:
                low = middle + 1
        return -1
