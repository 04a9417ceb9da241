"""Horizontal scanning

Take the words one at a time, and keep the common prefix of those seen so far. It starts
as the whole first word. A new word can only shorten it, so cut letters off its end
until that word starts with it. Every word starts with "", so the cutting always stops.

Time O(n × k + k²), for n words, the first of length k: each word is compared with the
prefix, and each of up to k cuts copies it.
Space O(k): for the prefix.
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefix = strs[0]
        for word in strs:
            while not word.startswith(prefix):
                prefix = prefix[:-1]
        return prefix
