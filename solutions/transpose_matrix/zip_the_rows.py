"""Zip the rows

zip takes the first item of each list that it is given, then the second of each, and so
on. The star hands it every row as a separate argument, so what it gives back are the
columns. They come as tuples, which list converts. The work is the same, with no indices
to mix up.

Time O(r·c), for r rows and c columns: each cell is read once.
Space O(r): zip keeps its place in each row, and the answer is not counted.
"""


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [list(column) for column in zip(*matrix)]
