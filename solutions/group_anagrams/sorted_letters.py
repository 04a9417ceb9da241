"""Anagrams are equal once their letters are sorted, so that is the key.

Time O(n k log k), space O(n k), for words of up to k letters.
"""

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for word in strs:
            groups["".join(sorted(word))].append(word)
        return list(groups.values())
