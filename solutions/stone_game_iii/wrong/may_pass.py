"""Your answers match code that never lets the player to move fall behind. What must
Alice do with the row [-1]?
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            ends = range(i + 1, min(i + 3, n) + 1)
            lead[i] = max(0, *(sum(stoneValue[i:end]) - lead[end] for end in ends))
        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
