"""It splits each smaller number again for every series of parts that leaves it."""


class Solution:
    def integerBreak(self, n: int) -> int:
        def best(total: int) -> int:
            most = 0
            for rest in range(1, total):
                most = max(most, (total - rest) * max(rest, best(rest)))
            return most

        return best(n)
