"""This passes, but it makes a second matrix, and the statement asks you not to.
Could you get every value to its place by swaps alone?
"""


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix[:] = [list(column) for column in zip(*matrix[::-1])]
