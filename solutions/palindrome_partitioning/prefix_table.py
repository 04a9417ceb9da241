"""Keep the ways for every prefix, and add each palindrome that ends the next.

A palindrome that ends here is one letter, or a matching pair of letters
around nothing or around a palindrome that ended one letter earlier.

Time O(2ⁿ · n), space O(2ⁿ · n).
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
