"""Your answers match code that leaves the caller's matrix as it was.
After `matrix = ...`, which list does the caller still hold?
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix = [list(column) for column in zip(*matrix[::-1])]
