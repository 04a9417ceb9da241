"""Your answers match code that fails when the picked number is n.
Which numbers does your first range hold?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def guess(num: int) -> int: ...


class Solution:
    def guessNumber(self, n: int) -> int:
        low, high = 0, n - 1
        while low <= high:
            middle = (low + high) // 2
            reply = guess(middle)
            if reply == 0:
                return middle
            if reply < 0:
                high = middle - 1
            else:
                low = middle + 1
        return -1
