"""Merge outwards from zero

The squares rise as you go left through the negative items, and as you go right through
the others. These are two sorted runs, so merge them. Start where the sign changes, and
always take the item that is nearer to zero. When one side runs out, take from the
other.

Time O(n), for n items: each is taken once.
Space O(1): two indices, besides the answer.
"""

from bisect import bisect_left


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        right = bisect_left(nums, 0)
        left = right - 1
        squares = []
        for _ in nums:
            if right == len(nums) or (left >= 0 and -nums[left] < nums[right]):
                squares.append(nums[left] ** 2)
                left -= 1
            else:
                squares.append(nums[right] ** 2)
                right += 1
        return squares
