"""Your answers match code that gives up when one letter fills over half of the string.
How many a's can a string of five letters keep apart?
"""

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s).most_common()
        evens = (len(s) + 1) // 2
        if counts[0][1] > len(s) // 2:
            return ""
        grouped = "".join(letter * count for letter, count in counts)
        places = [""] * len(s)
        places[::2], places[1::2] = grouped[:evens], grouped[evens:]
        return "".join(places)
