"""Vertical scanning

Going word by word can read far into long words, only for the last word to differ at
once. So go column by column: compare every word's first letter, then every second
letter, and so on. Stop at the first column where a word differs or has ended. No word
is read more than one letter past the answer.

    p l a n e t
    p l a n k
    p l a t e
          ^ the first column that differs

Time O(n × m), for n words, the shortest of length m: at most m + 1 columns are read.
Space O(1): the output is not counted.
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first = strs[0]
        for index, letter in enumerate(first):
            for word in strs:
                if index == len(word) or word[index] != letter:
                    return first[:index]
        return first
