"""Bottom-up with two variables

Walk along the street. Before each house, best is the most cash from all the houses so
far, and earlier is the most from all but the latest. Pass the new house, and best
stands. Take it, and its neighbour is ruled out, so its cash goes on top of earlier. The
larger is the new best, and the old best becomes earlier. A table would keep every
result, but only these two are ever read again. Both start at 0, and best ends as the
answer.

    cash      9  2   3   7   1
    earlier   0  9   9  12  16      both as they are after the house
    best      9  9  12  16  16

Time O(n), for n houses: one comparison for each.
Space O(1): it keeps two numbers.
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        earlier = best = 0
        for cash in nums:
            earlier, best = best, max(best, earlier + cash)
        return best
