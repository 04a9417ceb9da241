"""Hash set with an early exit

Every repeat has a second copy, and by the time you reach it you have passed the first.
So at each item, ask only whether its value has come before. The brute force answers
that by scanning the list, and a hash set answers it in one step.

seen holds exactly the values behind you. The first value that is already in it settles
the answer, and the rest of the list is never read.

Time O(n), for n items: one look-up and one insertion for each, O(1) on average.
Space O(n): with no repeat, the set holds every item.
"""


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for value in nums:
            if value in seen:
                return True
            seen.add(value)
        return False
