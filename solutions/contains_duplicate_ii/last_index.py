"""Hash map of last indices

Of all the earlier copies of a value, the latest is the nearest: if that one is too far
back, they all are. So keep a dictionary from each value to the index where it was last
seen. One look-up then replaces the search. It does keep values that are long out of
reach.

Time O(n), for n items: one look-up and one store for each.
Space O(n): an entry for each different value.
"""


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last_seen: dict[int, int] = {}
        for index, value in enumerate(nums):
            if value in last_seen and index - last_seen[value] <= k:
                return True
            last_seen[value] = index
        return False
