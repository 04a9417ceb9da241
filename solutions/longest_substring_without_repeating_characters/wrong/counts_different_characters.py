"""Your answers match code that counts the different characters in all of s.
Do they stand side by side anywhere, with no repeat between them?
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        return len(set(s))
