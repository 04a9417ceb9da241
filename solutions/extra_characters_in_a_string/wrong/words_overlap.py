"""Your answers match code that counts a letter as covered if any word passes over it. Can
"ab" and "ba" both be used in "aba"?
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        covered: set[int] = set()
        for start in range(len(s)):
            for word in dictionary:
                if s.startswith(word, start):
                    covered.update(range(start, start + len(word)))
        return len(s) - len(covered)
