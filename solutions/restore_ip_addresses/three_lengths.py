"""Choose the lengths of three parts: the fourth is whatever is left.

There are only 256 legal parts, so a set of them is the whole test.

Time O(n), space O(n).
"""

from itertools import product

LEGAL = {str(number) for number in range(256)}


class Solution:
    def restoreIpAddresses(self, s: str) -> list[str]:
        addresses: list[str] = []
        for lengths in product((1, 2, 3), repeat=3):
            parts, rest = [], s
            for length in lengths:
                parts.append(rest[:length])
                rest = rest[length:]
            if LEGAL.issuperset([*parts, rest]):
                addresses.append(".".join([*parts, rest]))
        return addresses
