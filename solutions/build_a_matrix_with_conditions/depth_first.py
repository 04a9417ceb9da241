"""Two depth-first topological sorts

Rows and columns are separate problems, each asking for an order in which every pair
points forward. To place a number, first place all that must come before it. placed
holds False while a number's call is running and True afterwards, so meeting a False
means a cycle. A number's cell is where its row and its column cross.

Time O(k² + p), for p pairs: each pair is followed once, and the matrix has k² cells.
Space O(k + p): the lists and the nested calls, besides the answer.
"""

from collections import defaultdict


class Solution:
    def buildMatrix(
        self,
        k: int,
        rowConditions: list[list[int]],
        colConditions: list[list[int]],
    ) -> list[list[int]]:
        def line_up(pairs: list[list[int]]) -> list[int]:
            earlier = defaultdict(list)
            for a, b in pairs:
                earlier[b].append(a)
            placed: dict[int, bool] = {}
            order = []

            def place(number: int) -> bool:
                if number not in placed:
                    placed[number] = False
                    for other in earlier[number]:
                        if not place(other):
                            return False
                    placed[number] = True
                    order.append(number)
                return placed[number]

            return order if all(map(place, range(1, k + 1))) else []

        down, across = line_up(rowConditions), line_up(colConditions)
        if not down or not across:
            return []
        return [[a if a == b else 0 for b in across] for a in down]
