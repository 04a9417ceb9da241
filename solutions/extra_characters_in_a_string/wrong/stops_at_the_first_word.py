"""Your answers match code that tries only the shortest word that starts at an index. What
if one word is the beginning of another?
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words = set(dictionary)
        fewest = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            fewest[start] = 1 + fewest[start + 1]
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    fewest[start] = min(fewest[start], fewest[end])
                    break
        return fewest[0]
