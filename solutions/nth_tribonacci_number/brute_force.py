"""Plain recursion

Follow the definition: the first three terms are given, and any other is the sum of
three calls. It is plainly right, but the calls share nothing. Term 6 asks for 5, 4 and
3, and term 5 then asks for 4 and 3 all over again.

Time O(3ⁿ), for term n: each call makes three more, up to n deep.
Space O(n): the call stack.
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        def term(k: int) -> int:
            if k < 3:
                return min(k, 1)
            return term(k - 1) + term(k - 2) + term(k - 3)

        return term(n)
