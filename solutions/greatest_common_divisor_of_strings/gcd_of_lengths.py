"""The gcd of the lengths

The cuts of Euclid's algorithm depend only on the lengths, so they can be done on two
numbers. The letters need just one test: is str1 + str2 the same as str2 + str1? With a
common block it is, as both are the same number of copies. And if it is, the shorter
string starts the longer, and the test holds again after each cut, so no cut fails.

What remains is a prefix whose length is the greatest common divisor, or gcd, of the two
lengths. No longer block could fit a whole number of times into both.

Time O(m + n), for lengths m and n: two joins and one comparison.
Space O(m + n): for the joined strings.
"""

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if str1 + str2 != str2 + str1:
            return ""
        return str1[: gcd(len(str1), len(str2))]
