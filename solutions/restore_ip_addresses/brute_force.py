"""Put the three dots into every three gaps, and test the parts.

Time O(n⁴), space O(n).
"""

from itertools import combinations


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        addresses: list[str] = []
        for i, j, k in combinations(range(1, len(s)), 3):
            parts = s[:i], s[i:j], s[j:k], s[k:]
            if all(str(int(p)) == p and int(p) < 256 for p in parts):
                addresses.append(".".join(parts))
        return addresses
