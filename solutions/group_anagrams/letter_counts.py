"""Key each word by how often it has each of the 26 letters.

Time O(n k), space O(n), for words of up to k letters.
"""

from string import ascii_lowercase


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = {}
        for word in strs:
            counts = tuple(word.count(letter) for letter in ascii_lowercase)
            groups.setdefault(counts, []).append(word)
        return list(groups.values())
