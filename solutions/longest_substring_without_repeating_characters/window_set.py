"""Sliding window with a set

Starting afresh at each index rereads characters that are known to differ. Keep them
instead: inside holds the characters of a window that begins at left and has no
repeats. If the next character is already inside, drop characters from the front until
its earlier copy has gone. Any substring from a dropped start would now hold both
copies, so those starts are finished for good. After each step the window is the
longest substring without repeats that ends there, and the longest of these is the
answer.

    [a b c]b d e     the next b is already inside
     a b[c b]d e     drop a, drop b, then add the new b
     a b[c b d e]    length 4

Time O(n), for n characters: each enters the set once, and leaves it at most once.
Space O(a), for an alphabet of size a: the set holds each character at most once.
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        inside: set[str] = set()
        longest = left = 0
        for character in s:
            while character in inside:
                inside.remove(s[left])
                left += 1
            inside.add(character)
            longest = max(longest, len(inside))
        return longest
