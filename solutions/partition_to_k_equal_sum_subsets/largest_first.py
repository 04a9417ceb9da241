"""Backtracking, largest first

The plain search meets each split once for every way to number its groups, up to k!
times. Groups with the same sum so far have the same future, so try an item in only one
of them. That covers the empty groups too.

It also finds out late that a large item fits nowhere. Sorting puts those items first,
where a dead end costs least.

    items 7 4 4 3 2 1, and a share of 7
    7 0 0  →  7 4 0  →  7 4 4  →  7 7 4  →  7 7 6  →  7 7 7

Time O(kⁿ), for n items and k groups: the bound stays, but in practice this beats the
table.
Space O(n): the sorted copy, the sums and the call stack.
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, extra = divmod(sum(nums), k)
        items = sorted(nums, reverse=True)
        sums = [0] * k

        def place(index: int) -> bool:
            if index == len(items):
                return True
            item = items[index]
            for group, so_far in enumerate(sums):
                if so_far + item > share or sums.index(so_far) < group:
                    continue
                sums[group] += item
                if place(index + 1):
                    return True
                sums[group] -= item
            return False

        return extra == 0 and place(0)
