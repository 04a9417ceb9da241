"""Sort and pair neighbours

A palindrome is made of equal pairs, one tile on each side, and at most one single tile
in the middle. Sorting brings equal tiles together. Walk along them, and take two
whenever they match. If any tile was left out, one of them can be the middle.

Time O(n log n), for n letters: the sort.
Space O(n): the sorted copy.
"""


class Solution:
    def longestPalindrome(self, s: str) -> int:
        tiles = sorted(s)
        paired = i = 0
        while i + 1 < len(tiles):
            if tiles[i] == tiles[i + 1]:
                paired += 2
                i += 2
            else:
                i += 1
        return paired + 1 if paired < len(s) else paired
