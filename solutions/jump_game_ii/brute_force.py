"""Dynamic programming over every jump

Following every route takes exponential time, but all that matters about an index is the
fewest jumps that reach it. Keep that in fewest, with 0 for the start.

Go from left to right, and offer each index that you can land on one jump more than the
current index needs. Jumps only go forward, so an entry is final by the time you come to
it.

Time O(n · m), for n items and jumps of up to m places: each jump is tried.
Space O(n): a count for each index.
"""


class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        fewest = [0] + [len(nums)] * last
        for index, jump in enumerate(nums):
            for landing in range(index + 1, min(index + jump, last) + 1):
                fewest[landing] = min(fewest[landing], fewest[index] + 1)
        return fewest[last]
