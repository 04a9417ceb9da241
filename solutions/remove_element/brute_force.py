"""Delete one copy at a time

While the list has a copy of val, remove the first one. What is left is the answer, and
its length is k. It looks cheap, but each round searches from the start again, and then
shifts every later item one place to close the gap.

Time O(n²), for n items: up to n removals of O(n) each.
Space O(1): nothing is copied.
"""


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        while val in nums:
            nums.remove(val)
        return len(nums)
