"""Count the letters first, then search from the word's rarer end.

A path reads the same cells both ways, and a rare letter has few places to
start. The free cells are kept by letter, so a step is one intersection.

Time O(c · 3ⁿ), space O(c + n), for a board of c cells.
"""

from collections import defaultdict

Cell = tuple[int, int]


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        free: defaultdict[str, set[Cell]] = defaultdict(set)
        for row, letters in enumerate(board):
            for col, letter in enumerate(letters):
                free[letter].add((row, col))
        if any(word.count(letter) > len(free[letter]) for letter in word):
            return False
        if len(free[word[-1]]) < len(free[word[0]]):
            word = word[::-1]

        def spells(index: int, reachable: set[Cell]) -> bool:
            if index == len(word):
                return True
            cells = free[word[index]]
            for r, c in cells & reachable:
                cells.remove((r, c))
                around = {(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)}
                if spells(index + 1, around):
                    return True
                cells.add((r, c))
            return False

        return spells(0, free[word[0]])
