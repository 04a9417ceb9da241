"""XOR

The set remembers each value only to cancel it later, and XOR can do that within one
number. x ^ x is 0, x ^ 0 is x, and the order of XORs does not matter. So the pairs
vanish wherever they stand, and the lone value is left.

    item      6    3    5    3    6
    bits     110  011  101  011  110
    result   110  101  000  011  101    which is 5

Time O(n), for n items: one pass.
Space O(1): one number.
"""


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        result = 0
        for num in nums:
            result ^= num
        return result
