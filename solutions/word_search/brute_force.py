"""Every path

From every cell, make every path that has as many cells as word has letters. A path
grows by any neighbour that is on the board and not in the path already. Only when it is
complete are its letters read and compared with word. Nothing is missed, but a path
whose first letter is wrong is still extended in every possible way.

Time O(c · n · 3ⁿ), for c cells and a word of n letters: after its first step a path has
up to 3 ways on, and each path is copied and read.
Space O(c + n²): the table of letters, and a path in each of n calls.
"""

from collections.abc import Iterator

Path = list[tuple[int, int]]


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letter_at = {
            (row, col): letter
            for row, letters in enumerate(board)
            for col, letter in enumerate(letters)
        }

        def full_paths(path: Path) -> Iterator[Path]:
            if len(path) == len(word):
                yield path
                return
            r, c = path[-1]
            for cell in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if cell in letter_at and cell not in path:
                    yield from full_paths([*path, cell])

        return any(
            "".join(letter_at[cell] for cell in path) == word
            for start in letter_at
            for path in full_paths([start])
        )
