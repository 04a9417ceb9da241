"""Your answers match code that can name person 0 as the judge.
In a town of one, which places of your list hold the winning count?
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for a, b in trust:
            score[a] -= 1
            score[b] += 1
        for person in range(n + 1):
            if score[person] == n - 1:
                return person
        return -1
