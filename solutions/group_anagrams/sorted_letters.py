"""Hash map keyed by sorted letters

Comparing a word with every group is a search, and a hash map can replace it. All it
needs is a key that anagrams share and other words do not. The word's letters in sorted
order are such a key: sorting forgets their order, but keeps each letter and how often
it occurs. groups maps each key to the words that have it, so a word finds its group in
one look-up.

    loop, pool  ->  "loop"
    ring, grin  ->  "ginr"
    plop        ->  "lopp"

Time O(n k log k), for n words of up to k letters: each word is sorted once.
Space O(n k): there can be n keys, each as long as its word.
"""

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for word in strs:
            groups["".join(sorted(word))].append(word)
        return list(groups.values())
