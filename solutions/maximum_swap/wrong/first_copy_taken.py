"""Your answers match code that swaps with the first copy of the largest later digit.
Where does the smaller digit do the least harm?
"""


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits = list(str(num))
        for place, digit in enumerate(digits):
            largest = max(digits[place:])
            if largest > digit:
                other = digits.index(largest, place)
                digits[place], digits[other] = largest, digit
                break
        return int("".join(digits))
