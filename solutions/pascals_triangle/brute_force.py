"""Plain recursion

Follow the definition: a number at either end of its row is 1, and any other is the sum
of the two above it. Each number is worked out from nothing, though its neighbour has
just needed half of the same calls, and the row above is already in the answer.

Time O(2ⁿ), for n rows: every number is reached by adding up ones.
Space O(n): the call stack holds one call for each row.
"""


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        def number(row: int, place: int) -> int:
            if place in (0, row):
                return 1
            return number(row - 1, place - 1) + number(row - 1, place)

        rows = []
        for row in range(numRows):
            rows.append([number(row, place) for place in range(row + 1)])
        return rows
