"""Counting sort

Equal colours cannot be told apart, so three counts say all that there is to know about
the list. Count in one pass. In a second, overwrite the list with that many 0s, then 1s,
then 2s. No two items are ever compared.

Time O(n), for n items: two passes.
Space O(1): three counts.
"""


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        counts = [0, 0, 0]
        for colour in nums:
            counts[colour] += 1
        write = 0
        for colour, count in enumerate(counts):
            for _ in range(count):
                nums[write] = colour
                write += 1
