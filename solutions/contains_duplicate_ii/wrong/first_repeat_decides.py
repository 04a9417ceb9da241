"""Your answers match code that gives its verdict at the first repeat that it meets. Could
a later pair be closer?
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last_seen: dict[int, int] = {}
        for index, value in enumerate(nums):
            if value in last_seen:
                return index - last_seen[value] <= k
            last_seen[value] = index
        return False
