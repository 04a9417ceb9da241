"""Your answers match code that drops just one character from the front at a repeat.
Is the repeat always gone after that?
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        stretch = ""
        longest = 0
        for character in s:
            if character in stretch:
                stretch = stretch[1:]
            stretch += character
            longest = max(longest, len(stretch))
        return longest
