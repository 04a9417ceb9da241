"""Hash set, walking from run starts

Put the numbers in a set, so that asking for the next one takes a single step. Counting
upward from every number would still walk a long run again and again. So count only from
the lowest number of a run, which is the one where start - 1 is absent.

The loops are nested, but each run is walked once, so all the walks together take at
most n steps. The outer loop goes over the set and not the list, or each copy of a start
would walk its run again.

    {12, 40, 10, 41, 11}

    12, 41, 11   the number below is present: skip
    40           39 is absent: walk 40 41
    10            9 is absent: walk 10 11 12

Time O(n), for n items: each value is tested once as a start, and walked over once.
Space O(n): for the set.
"""


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            if start - 1 not in present:
                end = start + 1
                while end in present:
                    end += 1
                longest = max(longest, end - start)
        return longest
