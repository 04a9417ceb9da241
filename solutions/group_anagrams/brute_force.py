"""Try every group

Build the groups one word at a time. All the words in a group are anagrams of each
other, so its first word can stand for it. Compare the letter counts of each new word
with those of each group's first word, and join the group that matches. If none does,
the word starts a group of its own.

Time O(n² k), for n words of up to k letters: each word may be compared with nearly n
groups.
Space O(1): two tables of at most 26 counts, and the output is not counted.
"""

from collections import Counter


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[list[str]] = []
        for word in strs:
            for group in groups:
                if Counter(group[0]) == Counter(word):
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups
