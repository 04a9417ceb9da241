"""Your answers match code that covers letters with just the beginning of a word. How do
you know that a whole word ends where you are?
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words = {word[:end] for word in dictionary for end in range(1, len(word) + 1)}
        fewest = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            fewest[start] = 1 + fewest[start + 1]
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    fewest[start] = min(fewest[start], fewest[end])
        return fewest[0]
