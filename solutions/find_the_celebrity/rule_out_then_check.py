"""Rule people out, then check

Any one answer rules somebody out. If a knows b, then a is no celebrity, and if not,
b is none. So hold one candidate, ask whether they know the next person, and keep
whichever of the two is still possible. One pass leaves a single candidate. That
shows only that nobody else can be the celebrity, so a second pass checks them
against everyone.

Time O(n), for n people: at most 3n - 3 questions.
Space O(1): one candidate.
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
            if knows(candidate, person) or not knows(person, candidate):
                return -1
        return candidate
