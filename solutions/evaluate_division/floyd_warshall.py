"""Floyd-Warshall

Fill a table in which ratio[a][b] is a / b. It starts with the equations, both ways
round. Then each name in turn, via, links all the names that have a ratio with it: a / b
is a / via times via / b. After the last, every ratio that can be known is there, asked
for or not.

Time O(e³ + q), for e equations and q queries: three nested loops over at most 2e names.
Space O(e²): the table.
"""

from collections import defaultdict
from itertools import product


class Solution:
    def calcEquation(
        self,
        equations: list[list[str]],
        values: list[float],
        queries: list[list[str]],
    ) -> list[float]:
        ratio: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for (a, b), value in zip(equations, values):
            ratio[a][b] = value
            ratio[b][a] = 1 / value
        for via in ratio:
            for a, b in product(list(ratio[via]), repeat=2):
                if b not in ratio[a]:
                    ratio[a][b] = ratio[a][via] * ratio[via][b]
        return [ratio[c].get(d, -1.0) for c, d in queries]
