"""Search for each number

Try 1, then 2, and so on, and return the first that the list lacks. n items cannot cover
more than n numbers, so this stops by n + 1. Each try scans the list again, and learns
nothing about the numbers still to come.

Time O(n²), for n items: up to n + 1 scans.
Space O(1): one number.
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        wanted = 1
        while wanted in nums:
            wanted += 1
        return wanted
