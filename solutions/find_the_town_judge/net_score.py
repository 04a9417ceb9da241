"""One score for each person

Give a point for being trusted, and take one away for trusting. At most n - 1 points can
be gained, so a score of n - 1 means that all were gained and none lost. One list then
does the work of two.

Time O(n + t), for n people and t pairs: one pass over each.
Space O(n): a score for each person.
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        score = [0] * (n + 1)
        for a, b in trust:
            score[a] -= 1
            score[b] += 1
        for person in range(1, n + 1):
            if score[person] == n - 1:
                return person
        return -1
