"""Raise the first digit that can rise

The first place that changes decides which number is larger. So find the first digit
with a larger one after it, and bring in the largest. Take its last copy, since the
smaller digit goes there and should count for as little as possible. A table of last
places answers "is there a 9 after this?" without a search.

    96277    the 9 cannot rise; the 6 can, to a 7    97276

Time O(d), for d digits: each tries at most nine larger ones.
Space O(d): for the digits.
"""


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits = [int(digit) for digit in str(num)]
        last = {digit: place for place, digit in enumerate(digits)}
        for place, digit in enumerate(digits):
            for larger in range(9, digit, -1):
                if last.get(larger, -1) > place:
                    digits[place], digits[last[larger]] = larger, digit
                    return int("".join(map(str, digits)))
        return num
