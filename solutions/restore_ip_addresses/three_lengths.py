"""Enumerating the part lengths

A part has one, two or three digits, so most places for a dot are not worth trying.
Choose the lengths of the first three parts, which can be done in 27 ways. The fourth
part, rest, is whatever is left.

There are only 256 legal parts, so the set LEGAL is the whole test. It refuses a zero in
front, a number that is too large and an empty part alike. If s runs out early, rest is
empty, so a slice that came up short never gives an address.

Time O(n), for n digits: 27 tries, each copying the rest of s.
Space O(n): rest is a copy of most of s. The answer is not counted.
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
