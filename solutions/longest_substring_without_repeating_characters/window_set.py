"""Grow a window to the right, and trim its left until the newcomer is alone.

Time O(n), space O(a), where a is the size of the alphabet.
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
