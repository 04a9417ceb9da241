"""Your answers match code that writes one of every letter in each round.
In "aaabc", what is left to separate the a's after the first round?
"""

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s).most_common()
        if counts[0][1] > (len(s) + 1) // 2:
            return ""
        return "".join(letter for turn in range(len(s)) for letter, count in counts if count > turn)
