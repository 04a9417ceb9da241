"""Hash set

A set finds a partner at once, with no sort. Keep the values that are still waiting for
theirs: add a value when you first see it, and remove it when you see it again. Only the
lone value is never removed.

Time O(n), for n items: one set operation for each.
Space O(n): half of the items may be waiting at once.
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        waiting: set[int] = set()
        for num in nums:
            if num in waiting:
                waiting.remove(num)
            else:
                waiting.add(num)
        return waiting.pop()
