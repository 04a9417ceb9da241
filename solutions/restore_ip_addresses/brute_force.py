"""Every place for three dots

An address is fixed by the three gaps that get a dot, so try every three gaps and test
the four parts. A part is legal if it is below 256 and survives being turned into a
number and back: "07" comes back as "7", which shows the zero in front. On a long string
nearly every try is wasted on a part of more than three digits.

Time O(n⁴), for n digits: about n³/6 choices, each slicing the whole string.
Space O(n): the four parts. The answer is not counted.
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
