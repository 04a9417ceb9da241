"""Signs as marks

The answer is at most n + 1, so the set needs only one yes or no for each of 1 to n.
Store those in the signs of the list itself: a negative item at index v - 1 means that v
is present. First replace each item below 1 with n + 1, which is harmless, so that every
minus sign is a mark. abs still reads a marked item's own value.

     5   1  -3   2
     5   1   5   2    cleaned
    -5  -1   5   2    1 and 2 are marked, and 3 is not

Time O(n), for n items: three passes.
Space O(1): the marks are in the input.
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            if nums[i] < 1:
                nums[i] = n + 1
        for item in nums:
            value = abs(item)
            if value <= n:
                nums[value - 1] = -abs(nums[value - 1])
        for i in range(n):
            if nums[i] > 0:
                return i + 1
        return n + 1
