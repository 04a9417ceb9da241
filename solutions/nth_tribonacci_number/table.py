"""Bottom-up table

Write the sequence out from its start. Each new term is the sum of the last three in the
list, which are already there, so no recursion is needed. The list opens with three
terms, so for a small n the answer is not its last item: read it by its index.

Time O(n), for term n: one sum for each term.
Space O(n): the list of terms.
"""


class Solution:
    def tribonacci(self, n: int) -> int:
        terms = [0, 1, 1]
        while len(terms) <= n:
            terms.append(sum(terms[-3:]))
        return terms[n]
