"""Your answers match code that always takes the longest word that fits. In "carpet", what
does taking "carp" cost you?
"""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        extra = start = 0
        while start < len(s):
            fits = [len(word) for word in dictionary if s.startswith(word, start)]
            extra += not fits
            start += max(fits, default=1)
        return extra
