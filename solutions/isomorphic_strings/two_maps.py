"""A map in each direction

The first time a character appears, it fixes its partner. Record that from s to t, which
stops one character from getting two names, and from t to s, which stops two from
sharing a name. setdefault stores a partner only if there is none yet, and gives back
the one that holds.

Time O(n), for n characters: two look-ups at each position.
Space O(k), for k different characters: the two maps.
"""


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        backward: dict[str, str] = {}
        for a, b in zip(s, t):
            if forward.setdefault(a, b) != b:
                return False
            if backward.setdefault(b, a) != a:
                return False
        return True
