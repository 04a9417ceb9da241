"""Tests all n²/2 substrings, and goes on lengthening one that already has a repeat."""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        longest = 0
        for start in range(len(s)):
            for end in range(start + 1, len(s) + 1):
                if len(set(s[start:end])) == end - start:
                    longest = max(longest, end - start)
        return longest
