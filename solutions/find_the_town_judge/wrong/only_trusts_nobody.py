"""Your answers match code that names the first person who trusts nobody.
Is that person a judge if one of the others does not trust them?
"""


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        trusting = {a for a, _ in trust}
        return next((person for person in range(1, n + 1) if person not in trusting), -1)
