"""Your answers match code that always measures from a value's first copy. In [6, 1, 2, 6,
6], which copy is nearest to the last?
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last_seen: dict[int, int] = {}
        for index, value in enumerate(nums):
            if value in last_seen and index - last_seen[value] <= k:
                return True
            last_seen.setdefault(value, index)
        return False
