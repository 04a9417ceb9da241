"""Check each person

Test the two conditions for each person in turn, straight from the statement: no pair
starts with them, and n - 1 pairs end with them. Each test reads the whole list, though
few of its pairs are about that person.

Time O(n·t), for n people and t pairs: the pairs are read for each person.
Space O(1): one count at a time.
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        for person in range(1, n + 1):
            if any(a == person for a, _ in trust):
                continue
            if sum(b == person for _, b in trust) == n - 1:
                return person
        return -1
