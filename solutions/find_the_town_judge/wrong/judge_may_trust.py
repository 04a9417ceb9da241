"""Your answers match code that names anyone whom all the others trust.
What else does the statement ask of a judge?
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for _, b in trust:
            score[b] += 1
        for person in range(1, n + 1):
            if score[person] == n - 1:
                return person
        return -1
