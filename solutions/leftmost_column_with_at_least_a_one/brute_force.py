"""Read column by column

Go through the columns from the left, and read each from top to bottom. The first 1
that turns up is in the column that is wanted. This ignores the order within the
rows, and so goes over the budget of calls on a large matrix.

Time O(mn), for m rows and n columns: it may read every cell.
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
        for col in range(cols):
            for row in range(rows):
                if binaryMatrix.get(row, col):
                    return col
        return -1
