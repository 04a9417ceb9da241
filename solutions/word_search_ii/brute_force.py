"""Backtracking for each word

Take the words one at a time, and try to spell each from every cell. spells checks that
the cell holds the next letter, blanks it so that the path cannot come back, and tries
the four neighbours for the rest. It then puts the letter back, so that other paths may
use it. Every path that could spell the word is tried. But words that begin alike walk
the same paths for those letters all over again.

Time O(n·c·3ᴸ), for n words of up to L letters and c cells: after its first step, a path
has at most three ways to go on.
Space O(L), not counting the output: the call stack holds one path.
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        height, width = len(board), len(board[0])

        def spells(r: int, c: int, word: str, index: int) -> bool:
            if index == len(word):
                return True
            inside = 0 <= r < height and 0 <= c < width
            if not inside or board[r][c] != word[index]:
                return False
            board[r][c] = ""
            around = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            fits = any(spells(*cell, word, index + 1) for cell in around)
            board[r][c] = word[index]
            return fits

        cells = [(r, c) for r in range(height) for c in range(width)]
        found = []
        for word in words:
            if any(spells(r, c, word, 0) for r, c in cells):
                found.append(word)
        return found
