"""Your answers match code that checks the candidate only against earlier people.
Has anyone asked whether the later ones know the candidate?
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
        for person in range(candidate):
            if knows(candidate, person) or not knows(person, candidate):
                return -1
        return candidate
