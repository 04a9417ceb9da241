"""Binary search in each row

A 1 shows that the rest of its row is 1s, and a 0 that all before it are 0s. So the
first 1 of a row can be found by halving, in at most seven calls for 100 columns.
Only a column left of the best so far can improve the answer, so each search ends
there, and comes back with that same column if it finds no 1.

Time O(m log n), for m rows and n columns: one search for each row.
Space O(1): a few indices.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class BinaryMatrix:
        def get(self, row: int, col: int) -> int: ...
        def dimensions(self) -> list[int]: ...


class Solution:
    def leftMostColumnWithOne(self, binaryMatrix: BinaryMatrix) -> int:
        rows, cols = binaryMatrix.dimensions()
        best = cols
        for row in range(rows):
            low, high = 0, best
            while low < high:
                middle = (low + high) // 2
                if binaryMatrix.get(row, middle):
                    high = middle
                else:
                    low = middle + 1
            best = low
        return best if best < cols else -1
