"""Your answers match code that names Bob whenever Alice does not win. What else can
happen?
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            ends = range(i + 1, min(i + 3, n) + 1)
            lead[i] = max(sum(stoneValue[i:end]) - lead[end] for end in ends)
        return "Alice" if lead[0] > 0 else "Bob"
