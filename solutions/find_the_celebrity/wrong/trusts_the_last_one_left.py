"""Your answers match code that returns the last candidate without a check.
If all the others are ruled out, must this one be a celebrity?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def knows(a: int, b: int) -> bool: ...


class Solution:
    def findCelebrity(self, n: int) -> int:
        candidate = 0
        for person in range(1, n):
            if knows(candidate, person):
                candidate = person
        return candidate
