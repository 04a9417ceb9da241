"""Walk along the players

Draw one of all the tickets, each as likely as any other. Then go through the players,
taking off each one's tickets, until the drawn one is among them. Player i is reached by
exactly w[i] of the tickets.

Time O(n) for each pick, for n players: it may pass them all.
Space O(1): just the total, beside the input.
"""

import random


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.weights = w
        self.total = sum(w)

    def pickIndex(self) -> int:
        ticket = random.randint(1, self.total)
        index = 0
        while ticket > self.weights[index]:
            ticket -= self.weights[index]
            index += 1
        return index
