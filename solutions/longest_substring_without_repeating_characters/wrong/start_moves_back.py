"""Your answers match code that lets the start of the stretch move backwards.
Is a character's earlier copy always inside the stretch that you have now?
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        longest = left = 0
        for right, character in enumerate(s):
            if character in last_seen:
                left = last_seen[character] + 1
            last_seen[character] = right
            longest = max(longest, right - left + 1)
        return longest
