"""Carry the largest digit leftwards

The best partner for a place is the largest digit after it, and of equal ones the last.
Walking from the right keeps that at hand. Each digit that is smaller than it gives a
swap that gains, and one further left gains more. So the last such swap found is the
one to make.

Time O(d), for d digits: one pass.
Space O(d): for the digits.
"""


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits = list(str(num))
        largest = left = right = len(digits) - 1
        for place in reversed(range(len(digits))):
            if digits[place] > digits[largest]:
                largest = place
            elif digits[place] < digits[largest]:
                left, right = place, largest
        digits[left], digits[right] = digits[right], digits[left]
        return int("".join(digits))
