"""It works out each early term again for every later term that needs it."""


class Solution:
    def tribonacci(self, n: int) -> int:
        def term(k: int) -> int:
            if k < 3:
                return min(k, 1)
            return term(k - 1) + term(k - 2) + term(k - 3)

        return term(n)
