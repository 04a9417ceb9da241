"""Sum the columns, then carry

The rows exist only to be added up, so skip them. Count places from the right, from 0.
Digits at places i and j stand for multiples of 10^i and 10^j, so their product belongs
in column i + j. Let the columns grow past 9, and carry once at the end. A product has
at most as many digits as its two factors together, so no carry is left over.

    47 × 36     column    3     2          1         0
                products       4×3    4×6 + 7×3    7×6
                sums      0    12         45        42
                carried   1     6          9         2

Time O(m × n), for numbers of m and n digits: one product for each pair of digits.
Space O(m + n): for the columns.
"""


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        first = [int(digit) for digit in reversed(num1)]
        second = [int(digit) for digit in reversed(num2)]
        columns = [0] * (len(first) + len(second))
        for i, a in enumerate(first):
            for j, b in enumerate(second):
                columns[i + j] += a * b
        carry = 0
        for place, total in enumerate(columns):
            carry, columns[place] = divmod(total + carry, 10)
        return "".join(map(str, reversed(columns))).lstrip("0") or "0"
