"""Backtracking with binary search

Walk the board once for all the words, and drop a path as soon as no word begins with
it. A sorted list can answer that: if any word begins with spelled, the first word that
is not less than spelled does, and a binary search finds it.

The map free holds the cells that are not on the path, so it checks the edges of the
board too. A found word leaves sought, so it is listed once, and no path is followed for
its sake again. There is no trie to build, but each step costs more.

Time O((n + c·3ᴸ)·L log n), for n words of up to L letters and c cells: a sort, then a
binary search for each path. Each word found also shifts the list, in O(n).
Space O(n + c): the sorted list, the free cells, and a call stack no deeper than c.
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
