"""Sliding window of letter counts

A stretch is an anagram of p exactly when their 26 letter counts agree. Keep the counts
of one window, and slide it along. Each step counts one letter in, judges the window if
it is full, and counts its first letter out. No letter is handled more than twice.

    p = post    [s t o p] s p o t     start 0
                 s [t o p s] p o t    start 1
                 s t [o p s p] o t    p twice, and no t

Time O(n + m), for n letters in s and m in p: each step compares 26 counts.
Space O(1): two lists of 26 counts, and the output is not counted.
"""


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted, window = [0] * 26, [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1
        starts = []
        for end, letter in enumerate(s):
            window[ord(letter) - ord("a")] += 1
            start = end - len(p) + 1
            if start >= 0:
                if window == wanted:
                    starts.append(start)
                window[ord(s[start]) - ord("a")] -= 1
        return starts
