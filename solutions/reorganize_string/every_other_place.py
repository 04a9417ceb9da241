"""Fill even places, then odd ones

No choice is needed at each step. Group the letters, commonest first, and deal them into
places 0, 2, 4 and so on, and then 1, 3, 5. Copies of a letter land two apart. The
commonest letter must fit in the even places, or there is no answer. A later letter that
wraps round to the odd places has too few copies to reach its own start.

    a a a b b c c  ->  a . a . a . b  ->  a b a c a c b

Time O(n), for n letters: they are counted, and each is placed once.
Space O(n): for the result.
"""

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s).most_common()
        evens = (len(s) + 1) // 2
        if counts[0][1] > evens:
            return ""
        grouped = "".join(letter * count for letter, count in counts)
        places = [""] * len(s)
        places[::2], places[1::2] = grouped[:evens], grouped[evens:]
        return "".join(places)
