"""Scan from the end

Reading from the right meets the words in the order that the answer wants. Step over
spaces until end is just past a word, then run start back to its first letter, and slice
it out. Only words are collected, so the final join decides where every space goes.

Time O(n), for n characters: both indices only move left.
Space O(n): the list of words.
"""


class Solution:
    def reverseWords(self, s: str) -> str:
        words = []
        end = len(s)
        while end > 0:
            if s[end - 1] == " ":
                end -= 1
                continue
            start = end - 1
            while start > 0 and s[start - 1] != " ":
                start -= 1
            words.append(s[start:end])
            end = start
        return " ".join(words)
