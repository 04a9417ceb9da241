"""In-degree and out-degree

Read the pairs once, and count for everybody at the same time. A person's out-degree is
how many they trust, and their in-degree is how many trust them. No pair repeats and
nobody trusts themselves, so an in-degree of n - 1 means all the others.

Time O(n + t), for n people and t pairs: one pass over each.
Space O(n): two counts for each person.
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        trusts = [0] * (n + 1)
        trusted_by = [0] * (n + 1)
        for a, b in trust:
            trusts[a] += 1
            trusted_by[b] += 1
        for person in range(1, n + 1):
            if trusts[person] == 0 and trusted_by[person] == n - 1:
                return person
        return -1
