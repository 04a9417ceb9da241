"""Test everyone

Follow the definition. For each person, ask about every other person in both
directions, and give up on them at the first answer that does not fit. What those
answers said about the other people is thrown away, so it may be asked again.

Time O(n²), for n people: up to two questions for each pair, from each side.
Space O(1): nothing is kept.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def knows(a: int, b: int) -> bool: ...


class Solution:
    def findCelebrity(self, n: int) -> int:
        def fits(person: int, other: int) -> bool:
            if other == person:
                return True
            return knows(other, person) and not knows(person, other)

        for person in range(n):
            if all(fits(person, other) for other in range(n)):
                return person
        return -1
