"""Plain recursion

Every climb starts with a stride of one step or of two, and what is left is a shorter
flight. So count the climbs of both shorter flights and add them. A flight of one step
has one climb. So has a flight of none: stand still. No climb is missed or counted
twice, but the same flight is worked out afresh each time that it comes up.

Time O(2ⁿ), for n steps: each call makes two more, up to n deep.
Space O(n): the call stack holds one call for each stride.
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        if n <= 1:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
