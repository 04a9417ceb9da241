"""Hash map keyed by letter counts

Two words are anagrams exactly when they have equally many of each letter. So a word's
26 counts make a key that its whole group shares, and no other word has. groups maps
each key to its words, so no two words are ever compared. Counting takes one pass, which
saves sorting each word.

A list cannot be a key, so the counts become a tuple. That also keeps them apart: run
together as text, 1, 11 and 11, 1 would look the same.

Time O(n k), for n words of up to k letters: each letter is counted once.
Space O(n): there can be n keys, each of 26 counts.
"""

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for word in strs:
            counts = [0] * 26
            for letter in word:
                counts[ord(letter) - ord("a")] += 1
            groups[tuple(counts)].append(word)
        return list(groups.values())
