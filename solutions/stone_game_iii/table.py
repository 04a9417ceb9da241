"""Bottom-up table

Let lead[i] be how far ahead the player to move can finish, from stone i onwards. A move
is worth its stones, less the lead from where it ends. That is always further on, so
fill the table from the end of the row, and there is no deep call stack.

    value    2   1   1   8
    lead    -4  10   9   8   0      2 + 1 + 1 - 8 is the least bad

Time O(n), for n stones: three moves from each start.
Space O(n): a lead for each start.
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            ends = range(i + 1, min(i + 3, n) + 1)
            lead[i] = max(sum(stoneValue[i:end]) - lead[end] for end in ends)
        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
