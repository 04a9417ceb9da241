"""Count each bit

nums is the numbers 1 to n, plus one more copy of the answer, with perhaps some
others replaced by the answer too. Take one binary digit. If the answer has it,
the extra copy raises its count and no replacement lowers it. If not, its count
cannot rise. So the answer has just those bits that are more common in nums
than in 1 to n.

Time O(n log n), for n + 1 items: two counts for each of about log n bits.
Space O(1): a few counters.
"""


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        answer, bit = 0, 1
        while bit < len(nums):
            found = sum(1 for value in nums if value & bit)
            usual = sum(1 for value in range(len(nums)) if value & bit)
            if found > usual:
                answer |= bit
            bit *= 2
        return answer
