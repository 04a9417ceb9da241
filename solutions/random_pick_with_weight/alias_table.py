"""Alias table

Pour the weights into n buckets of equal size, with at most two players in each. Give a
player who cannot fill a bucket their own, and top it up from one who has too much. A
pick then chooses a bucket and a height in it, with no search. Scaling by n keeps all the
amounts whole.

Time O(1) for each pick: two random numbers, after O(n) to fill the buckets.
Space O(n), for n players: a level and a second player for each bucket.
"""

import random


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.size = sum(w)
        self.own = [weight * len(w) for weight in w]
        self.alias = list(range(len(w)))
        short = [i for i in self.alias if self.own[i] < self.size]
        ample = [i for i in self.alias if self.own[i] >= self.size]
        while short:
            bucket, donor = short.pop(), ample[-1]
            self.alias[bucket] = donor
            self.own[donor] -= self.size - self.own[bucket]
            if self.own[donor] < self.size:
                short.append(ample.pop())

    def pickIndex(self) -> int:
        bucket = random.randrange(len(self.own))
        if random.randrange(self.size) < self.own[bucket]:
            return bucket
        return self.alias[bucket]
