"""Cycle detection with a set

Each number decides the next, so if one comes twice, all that followed it will follow
again, for ever. Keep the numbers in a set, and stop at 1 or at the first repeat.

One of the two must happen. A digit adds at most 81, so a long number shrinks at once,
and a number of three digits goes to at most 243. There is room for only so many
different values below that.

Time O(log n), for the number n: the first step reads its digits, and the later numbers
are far smaller.
Space O(log n): for the set, whose numbers after the first are at most 81 times the
count of digits.
"""


def step(n: int) -> int:
    total = 0
    while n:
        n, digit = divmod(n, 10)
        total += digit * digit
    return total


class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n != 1 and n not in seen:
            seen.add(n)
            n = step(n)
        return n == 1
