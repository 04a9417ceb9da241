"""Walk on from every start

A stretch can become all ones just when it holds at most k zeros. So from each start,
walk right and count the zeros, until there is one too many. Each walk forgets what the
one before has learnt, though they cover nearly the same items.

Time O(n²), for n items: a walk of up to n steps from each.
Space O(1): a few counters.
"""


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = 0
        for start in range(len(nums)):
            zeros = 0
            for end in range(start, len(nums)):
                zeros += nums[end] == 0
                if zeros > k:
                    break
                best = max(best, end - start + 1)
        return best
