"""Your answers match code that lets the last word to fit at a position decide.
What becomes of a yes that an earlier word had already found there?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        splits = [False] * len(s) + [True]
        for start in reversed(range(len(s))):
            for word in wordDict:
                if s.startswith(word, start):
                    splits[start] = splits[start + len(word)]
        return splits[0]
