"""Backtracking, one group at a time

Build one group until it is exact, and then start the next, marking the items in use.
Within a group, take items only from start onward, so that each set is tried in one
order.

The first unused item has to go in some group, and the groups are alike, so it may as
well open this one. If that fails, there is no point in opening with another. With the
largest items first, this gives up early.

Time O(kⁿ), for n items and k groups: at worst, every way to share them out.
Space O(n): the marks and the call stack.
"""


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, extra = divmod(sum(nums), k)
        items = sorted(nums, reverse=True)
        used = [False] * len(items)

        def fill(start: int, so_far: int) -> bool:
            if so_far == share:
                return all(used) or fill(0, 0)
            for i in range(start, len(items)):
                if used[i]:
                    continue
                used[i] = True
                total = so_far + items[i]
                if total <= share and fill(i + 1, total):
                    return True
                used[i] = False
                if so_far == 0:
                    break
            return False

        return extra == 0 and fill(0, 0)
