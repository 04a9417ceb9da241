"""Note where each character last stood, and jump past a repeat in one step.

Time O(n), space O(a), where a is the size of the alphabet.
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        longest = left = 0
        for right, character in enumerate(s):
            if character in last_seen:
                left = max(left, last_seen[character] + 1)
            last_seen[character] = right
            longest = max(longest, right - left + 1)
        return longest
