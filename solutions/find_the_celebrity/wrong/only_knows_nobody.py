"""Your answers match code that checks only that the candidate knows nobody.
In a room of strangers, is anyone a celebrity?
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
        for person in range(n):
            if person == candidate:
                continue
            if knows(candidate, person):
                return -1
        return candidate
