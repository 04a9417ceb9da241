"""Your answers match code that says how often the majority occurs.
Is that what the statement asks for?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts: dict[int, int] = {}
        for value in nums:
            counts[value] = counts.get(value, 0) + 1
        return max(counts.values())
