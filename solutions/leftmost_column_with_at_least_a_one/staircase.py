"""Walk a staircase

Start in the top right corner. A 1 shows that this column has a 1, so only columns
further left matter: step left. A 0 shows that this row has no 1 from here
leftwards: step down. Each call rules out a whole row or a whole column. When the
walk leaves the matrix, the last column that it stepped out of is the answer.

Time O(m + n), for m rows and n columns: each step goes left or down.
Space O(1): two indices.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class BinaryMatrix:
        def get(self, row: int, col: int) -> int: ...
        def dimensions(self) -> list[int]: ...


class Solution:
    def leftMostColumnWithOne(self, binaryMatrix: BinaryMatrix) -> int:
        rows, cols = binaryMatrix.dimensions()
        row, col = 0, cols - 1
        while row < rows and col >= 0:
            if binaryMatrix.get(row, col):
                col -= 1
            else:
                row += 1
        return col + 1 if col < cols - 1 else -1
