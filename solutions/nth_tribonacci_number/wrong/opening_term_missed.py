"""Your answers match code that returns the newest term, even when n is among the
opening ones. What is term 0?
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 1]
        while len(terms) <= n:
            terms.append(sum(terms[-3:]))
        return terms[-1]
