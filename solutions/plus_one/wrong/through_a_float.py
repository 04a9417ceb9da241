"""Your answers match code that holds the number in a float.
How many digits does a float keep, and how many can this number have?
"""

import math


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        places = enumerate(reversed(digits))
        number = sum(digit * math.pow(10, place) for place, digit in places)
        return [int(symbol) for symbol in str(int(number + 1))]
