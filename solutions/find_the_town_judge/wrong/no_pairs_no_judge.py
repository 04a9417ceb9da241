"""Your answers match code that finds no judge when trust is empty.
How many people must trust the judge in the smallest town?
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        if not trust:
            return -1
        score = [0] * (n + 1)
        for a, b in trust:
            score[a] -= 1
            score[b] += 1
        for person in range(1, n + 1):
            if score[person] == n - 1:
                return person
        return -1
