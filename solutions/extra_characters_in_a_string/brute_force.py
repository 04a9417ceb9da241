"""Plain recursion

The first letter is either left uncovered, at a cost of 1, or is the start of a word, at
no cost. Try the first, and each word that fits, and solve what remains in the same way.
That tries every covering. But many different choices leave the same rest of s, which is
solved again each time.

Time O(2ⁿ · w), for n letters in s and w in all the words: up to 2ⁿ calls, each trying
every word.
Space O(n²): up to n calls deep, each with its own slice.
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        if not s:
            return 0
        best = 1 + self.minExtraChar(s[1:], dictionary)
        for word in dictionary:
            if s.startswith(word):
                rest = s[len(word) :]
                best = min(best, self.minExtraChar(rest, dictionary))
        return best
