"""Keep only the row above

Each entry of the table reads only its own row and the row above. So the older rows can
be forgotten, as long as the best side is noted on the way. Each row starts with a 0
that stands for the outside of the matrix.

Time O(m · n), for m rows and n columns: each cell reads three entries.
Space O(n): two rows of sides.
"""


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        above = [0] * (len(matrix[0]) + 1)
        best = 0
        for row in matrix:
            sides = [0]
            for c, cell in enumerate(row):
                if cell == "1":
                    sides.append(1 + min(above[c], above[c + 1], sides[c]))
                else:
                    sides.append(0)
            best = max(best, max(sides))
            above = sides
        return best * best
