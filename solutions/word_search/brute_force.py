"""Every path: list all those of the word's length, and only then read them.

Time O(c · n · 3ⁿ), space O(n²), for a board of c cells.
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
