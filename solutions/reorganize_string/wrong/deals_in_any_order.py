"""Your answers match code that deals the letters into every other place alphabetically.
In "abb", which letter needs the first place?
"""

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s).most_common()
        evens = (len(s) + 1) // 2
        if counts[0][1] > evens:
            return ""
        grouped = "".join(letter * count for letter, count in sorted(counts))
        places = [""] * len(s)
        places[::2], places[1::2] = grouped[:evens], grouped[evens:]
        return "".join(places)
