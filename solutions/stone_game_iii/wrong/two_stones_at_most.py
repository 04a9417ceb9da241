"""Your answers match code that never takes three stones. Which moves does your loop
try?
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            ends = range(i + 1, min(i + 2, n) + 1)
            lead[i] = max(sum(stoneValue[i:end]) - lead[end] for end in ends)
        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
