"""Your answers match code that measures a stretch only when a repeat ends it.
What else can end a stretch?
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        stretch = ""
        longest = 0
        for character in s:
            if character in stretch:
                longest = max(longest, len(stretch))
                stretch = stretch[stretch.index(character) + 1 :]
            stretch += character
        return longest
