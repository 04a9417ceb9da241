"""Convert to an int and back

Build the number that the digits spell: each new digit moves the earlier ones up a
place, which multiplies them by 10. Add 1, and read the digits of the result. This works
only because a Python int can grow without limit. In most languages it overflows at
about 19 digits, which is why the problem gives a list.

Time O(n²), for n digits: each of n steps works on an int of up to n digits.
Space O(n): for the int and its text.
"""


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        number = 0
        for digit in digits:
            number = number * 10 + digit
        return [int(symbol) for symbol in str(number + 1)]
