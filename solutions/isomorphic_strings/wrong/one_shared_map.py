"""Your answers match code that keeps both directions in one map. If a becomes b, must b
become a?
"""


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        partner: dict[str, str] = {}
        for a, b in zip(s, t):
            if partner.setdefault(a, b) != b:
                return False
            if partner.setdefault(b, a) != a:
                return False
        return True
