"""Addition with a carry

Add as on paper, from the right, with no big int. The carry is what has still to be
added at the current place, and it starts as the 1 itself. Each place keeps the last
digit of its sum, and passes the rest to the left. A carry that outlives the first digit
becomes a new first digit. The same loop serves for adding any two long numbers.

Time O(n), for n digits: each is visited once.
Space O(1): one carry, and the output is not counted.
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        carry = 1
        for index in reversed(range(len(digits))):
            carry, digits[index] = divmod(digits[index] + carry, 10)
        return [carry, *digits] if carry else digits
