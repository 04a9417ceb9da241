"""Take the larger end

In a sorted list, the item furthest from zero is the first or the last. Its square goes
at the back of the answer, and what remains is again a sorted list. Working inwards
needs no search for the change of sign, and neither index can run off the list.

    -6 -2 1 5    takes -6, 5, -2, 1    writes 36, 25, 4, 1 from the back

Time O(n), for n items: each is taken once.
Space O(1): two indices, besides the answer.
"""


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        low, high = 0, len(nums) - 1
        for place in reversed(range(len(nums))):
            if abs(nums[low]) > abs(nums[high]):
                squares[place] = nums[low] ** 2
                low += 1
            else:
                squares[place] = nums[high] ** 2
                high -= 1
        return squares
