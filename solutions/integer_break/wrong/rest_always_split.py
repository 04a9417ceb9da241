"""Your answers match code that always splits what is left after the first part. Is a 3
worth more whole, or in pieces?
"""


class Solution:
    def integerBreak(self, n: int) -> int:
        best = [1] * (n + 1)
        for total in range(2, n + 1):
            for rest in range(1, total):
                with_rest = (total - rest) * best[rest]
                best[total] = max(best[total], with_rest)
        return best[n]
