"""Counting sort

The values are whole numbers in a narrow range, so they need not be compared with each
other. Count the copies of each value in a list, with the lowest value at index 0. That
list is in order already: read it from the start, and write each value as often as it
was counted. With values of up to a billion, the counts would not fit.

    nums      6 3 6 2 3
    value     2 3 4 5 6
    copies    1 2 0 0 2

Time O(n + r), for n items and r possible values from the lowest to the highest: one
pass over each.
Space O(r): for the counts, and the output is not counted.
"""


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        lowest = min(nums)
        counts = [0] * (max(nums) - lowest + 1)
        for value in nums:
            counts[value - lowest] += 1
        ordered = []
        for value, copies in enumerate(counts, lowest):
            if copies:
                ordered += [value] * copies
        return ordered
