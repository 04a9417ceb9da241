"""Count up from every item

Every run starts at some item, so try each item as a start. Search the list for the next
number, then the one after, and stop at the first that is missing. The longest count is
the answer. Work is wasted in two ways: each search scans the whole list, and a run is
walked again from every one of its numbers.

Time O(n³), for n items: n starts, up to n steps from each, and a scan for each step.
Space O(1): it keeps a few numbers.
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = 0
        for start in nums:
            length = 1
            while start + length in nums:
                length += 1
            longest = max(longest, length)
        return longest
