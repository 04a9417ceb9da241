"""Level by level, with pruning

Write each pick in rising order, so that it comes up only once. Start with all possible
first numbers, then lengthen every partial pick by one larger number in each round.

A plain search also starts picks that it cannot finish, such as [4] when it needs three
numbers from 1 to 5. So leave room: with places_after places still to fill, a number can
be n - places_after at most. Every partial pick then leads to an answer, which matters
most when k is close to n. The same limit works in a recursive search.

Time O(C(n, k) · k²), for C(n, k) picks of k from n: each of k rounds copies at most
that many lists.
Space O(C(n, k) · k): each round is built while the one before is still held.
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        picks = [[first] for first in range(1, n - k + 2)]
        for places_after in reversed(range(k - 1)):
            picks = [
                [*pick, number]
                for pick in picks
                for number in range(pick[-1] + 1, n - places_after + 1)
            ]
        return picks
