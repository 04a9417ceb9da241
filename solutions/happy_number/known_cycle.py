"""The only other cycle

Every start soon falls to 243 or less, so all the cycles can be found by trying those
few numbers. Apart from 1, there turns out to be just one:

    4, 16, 37, 58, 89, 145, 42, 20, and 4 again

So every number reaches either 1 or 4, and no general test for a cycle is needed. This
is a fact to mention, not one that you are expected to find in an interview.

Time O(log n), for the number n: the first step reads its digits, and the later numbers
are small.
Space O(1): two numbers.
"""


class Solution:
    def isHappy(self, n: int) -> bool:
        while n not in (1, 4):
            total = 0
            while n:
                n, digit = divmod(n, 10)
                total += digit * digit
            n = total
        return n == 1
