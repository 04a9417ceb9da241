"""Sorting

Anagrams differ only in the order of their letters, so take the order away. Sorting
keeps every letter, repeats included, and there is only one sorted order for them. So
two words sort to the same list exactly when they are anagrams. No letter has to be
searched for, and words of different lengths need no test of their own.

Time O(n log n), for words of n letters: both are sorted.
Space O(n): sorted makes a list of each word's letters.
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sorted(s) == sorted(t)
