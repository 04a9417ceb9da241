"""Long multiplication, row by row

Do as on paper. Each digit of num2 makes one row: num1 times that digit, shifted left by
the digit's place. The product is the sum of the rows. Numbers are kept as lists with
the lowest digit first, so that a shift puts zeros at the start, and a last carry goes
on the end.

       47
     × 36
      282     47 × 6
     1410     47 × 3, shifted one place
     1692

Time O(n × (m + n)), for m digits in num1 and n in num2: each of n rows is added to a
total of up to m + n digits.
Space O(m + n): one row and the total.
"""

from itertools import zip_longest


def times_digit(digits: list[int], factor: int) -> list[int]:
    row, carry = [], 0
    for digit in digits:
        carry, last = divmod(digit * factor + carry, 10)
        row.append(last)
    return [*row, carry] if carry else row


def add(first: list[int], second: list[int]) -> list[int]:
    total, carry = [], 0
    for a, b in zip_longest(first, second, fillvalue=0):
        carry, last = divmod(a + b + carry, 10)
        total.append(last)
    return [*total, carry] if carry else total


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        digits = [int(digit) for digit in reversed(num1)]
        total: list[int] = []
        for place, factor in enumerate(reversed(num2)):
            row = [0] * place + times_digit(digits, int(factor))
            total = add(total, row)
        return "".join(map(str, reversed(total))).lstrip("0") or "0"
