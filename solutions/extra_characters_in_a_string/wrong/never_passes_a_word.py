"""Your answers match code that skips a letter only where no word starts. With "ab" and
"bcde", what is best for "abcde"?
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        fewest = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            after = [fewest[start + len(w)] for w in dictionary if s.startswith(w, start)]
            fewest[start] = min(after, default=1 + fewest[start + 1])
        return fewest[0]
