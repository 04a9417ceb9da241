"""Your answers match code that gives the matrix a quarter turn.
Should the top left cell move at all?
"""


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [list(column) for column in zip(*matrix[::-1])]
