"""It plays out the rest of the row again for every series of moves that reaches it."""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        def lead(i: int) -> int:
            ends = range(i + 1, min(i + 3, len(stoneValue)) + 1)
            leads = [sum(stoneValue[i:end]) - lead(end) for end in ends]
            return max(leads, default=0)

        if lead(0) == 0:
            return "Tie"
        return "Alice" if lead(0) > 0 else "Bob"
