"""Your answers match code that reports the index at which each anagram ends. Which end of
your stretch does the loop's index mark?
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
                    starts.append(end)
                window[ord(s[start]) - ord("a")] -= 1
        return starts
