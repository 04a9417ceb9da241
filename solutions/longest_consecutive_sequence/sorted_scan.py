"""Sorting

Once the values are in order, the numbers of a run lie side by side, and nothing has to
be searched for. Drop the repeats first, so that they neither lengthen a run nor break
it. Then scan: length is the length of the current run, and wanted is the number that
would extend it. Any other number starts a new run of length 1.

Time O(n log n), for n items: the sort costs more than the scan after it.
Space O(n): for the set and its sorted copy.
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = length = 0
        wanted = None
        for value in sorted(set(nums)):
            length = length + 1 if value == wanted else 1
            longest = max(longest, length)
            wanted = value + 1
        return longest
