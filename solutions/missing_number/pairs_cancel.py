"""XOR cancellation

A number XORed with itself gives 0, XOR with 0 changes nothing, and the order does
not matter. So XOR together the numbers 0 to n and all the items. Each number that
is present comes up twice and cancels. The missing one comes up once, and is what is
left in unpaired. The indices supply 0 to n - 1, and the starting value supplies n.
Unlike a sum, this could not overflow in a language with fixed-width integers.

    0 to 3   0 ^ 1 ^ 2 ^ 3
    items    0 ^ 1     ^ 3     only 2 has no partner

Time O(n), for n items: one pass, with constant work for each.
Space O(1): it keeps one number.
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for index, value in enumerate(nums):
            unpaired ^= index ^ value
        return unpaired
