"""Check for overflow before each push

With true 32-bit ints, a test at the end comes too late. So ask before each push. If
result, without its sign, is above 214748364, then ten times it is out of range. If it
is below, any digit fits. If it is equal, the digit to come is the first of a ten-digit
x, so it is 1 or 2, and fits too.

Even abs(x) can be out of range, for x = -2^31. So the digits keep the sign of x. In
Python a remainder takes the sign of the divisor: -17 % -10 is -7.

Time O(d), for d digits: one round for each.
Space O(1): a few numbers, all within 32 bits.
"""

LARGEST = 2147483647


class Solution:
    def reverse(self, x: int) -> int:
        result = 0
        while x:
            if abs(result) > LARGEST // 10:
                return 0
            digit = x % 10 if x > 0 else x % -10
            x = (x - digit) // 10
            result = result * 10 + digit
        return result
