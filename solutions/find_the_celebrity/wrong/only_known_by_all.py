"""Your answers match code that checks only that everyone knows the candidate.
Might the candidate know someone who came earlier?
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
            if not knows(person, candidate):
                return -1
        return candidate
