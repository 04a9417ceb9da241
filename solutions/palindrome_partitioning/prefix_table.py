"""Dynamic programming over prefixes

A search cuts the same stretch of s again on each branch that reaches it. Store the
results instead: ways[end] lists every way to cut s[:end]. Each of those is a way to cut
a shorter prefix s[:i], followed by the palindrome s[i:end].

The list starts holds each i at which a palindrome that ends at this letter begins. Such
a palindrome is the letter alone, or a matching pair around nothing, or a matching pair
around a palindrome that ended one letter earlier. So starts follows from its last
value, and no piece is ever reversed.

Time O(2ⁿ · n), for n letters: the prefixes have up to 2ⁿ ways in all, each copied from
a shorter one.
Space O(2ⁿ · n): the ways for every prefix are kept.
"""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: dict[int, list[list[str]]] = {0: [[]]}
        starts: list[int] = []
        for last, letter in enumerate(s):
            insides = [*starts, last]
            starts = [i - 1 for i in insides if i and s[i - 1] == letter]
            starts.append(last)
            end = last + 1
            ways[end] = [[*way, s[i:end]] for i in starts for way in ways[i]]
        return ways[len(s)]
