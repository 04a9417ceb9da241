"""Backtracking with frequency pruning

Grow a path one matching neighbour at a time, and step back when stuck, but first count
the letters. If the board has too few of any, the answer is no, without a search. A path
can be walked either way, so start from the end of word whose letter is rarer. On a
board full of a's, "aaaab" has countless false starts and "baaaa" almost none.

free[letter] holds the cells with that letter that are not on the path, and reachable
holds the neighbours of the last cell. The next steps are the cells in both.

Time O(c · 3ⁿ), for c cells and a word of n letters: up to 3 ways on at each step, as
the counting helps only on some boards.
Space O(c + n): the sets of cells, and one call for each letter.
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
