"""Backtracking, longest first

The plain search wastes time in two ways. It may arrange the short sticks in thousands
of ways before it meets a long one that fits nowhere, so place the long ones first. And
it tries a stick on sides that are equally long so far, though the rest of the search is
the same for each, so try only the first of them.

    sticks 4 4 4 4 4, sides of 5
    4 0 0 0  →  4 4 0 0  →  4 4 4 0  →  4 4 4 4  →  no room: False

That is one path, where the plain search follows 24.

Time O(4ⁿ), for n sticks: the bound is the same, but few branches are left. It usually
beats the cache.
Space O(n): the sorted copy and the call stack.
"""


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, extra = divmod(sum(matchsticks), 4)
        sticks = sorted(matchsticks, reverse=True)
        sides = [0] * 4

        def place(index: int) -> bool:
            if index == len(sticks):
                return True
            stick = sticks[index]
            for side, filled in enumerate(sides):
                if filled + stick > length or filled in sides[:side]:
                    continue
                sides[side] += stick
                if place(index + 1):
                    return True
                sides[side] -= stick
            return False

        return extra == 0 and place(0)
