"""Your answers match code that looks for the k-th largest different value.
How many places do the two 8s take in [8, 8, 3]?
"""


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(set(nums))[-k]
