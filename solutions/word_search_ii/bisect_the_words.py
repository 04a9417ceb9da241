"""Sort the words, so that a binary search tells if any begins with a path.

A word leaves the list once it is found, and no path is followed for its
sake again.

Time O(n·L log n + n² + c · 3ᴸ · L log n), space O(n + c), for c cells and
words of L letters.
"""

from bisect import bisect_left


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        sought = sorted(words)
        found: list[str] = []
        free = {
            (row, col): letter
            for row, letters in enumerate(board)
            for col, letter in enumerate(letters)
        }

        def explore(r: int, c: int, spelled: str) -> None:
            spelled += free[r, c]
            index = bisect_left(sought, spelled)
            if index == len(sought) or not sought[index].startswith(spelled):
                return
            if sought[index] == spelled:
                found.append(sought.pop(index))
            letter = free.pop((r, c))
            for cell in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if cell in free:
                    explore(*cell, spelled)
            free[r, c] = letter

        for cell in list(free):
            explore(*cell, "")
        return found
