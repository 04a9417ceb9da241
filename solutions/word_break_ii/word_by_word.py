"""Backtracking

chosen holds the words so far, which spell s up to start. Try each piece that begins at
start, and go on only if it is a word: add it to chosen, cut the rest, and take it off
again for the next try. That undoing is called backtracking. When start reaches the end,
chosen is a sentence. Each sentence is one series of choices, so none is found twice.

    s           first  second word
    nowhere ─┬─ no ─── where      keep "no where"
             └─ now ── here       keep "now here"

Time O(n · 2ⁿ + w), for n letters and w words: at worst every piece is a word.
Space O(n + w): chosen, the call stack and the set. The answer is not counted.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)
        found: list[str] = []
        chosen: list[str] = []

        def extend(start: int) -> None:
            if start == len(s):
                found.append(" ".join(chosen))
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    chosen.append(s[start:end])
                    extend(end)
                    chosen.pop()

        extend(0)
        return found
