"""Left to right: from each cut that words can reach, try every word.

Time O(n · w · k), space O(n), for w words of up to k letters.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        reached = [True] + [False] * len(s)
        for start in range(len(s)):
            for word in wordDict:
                if reached[start] and s.startswith(word, start):
                    reached[start + len(word)] = True
        return reached[-1]
