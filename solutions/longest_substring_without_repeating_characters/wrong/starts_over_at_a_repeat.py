"""Your answers match code that throws the whole stretch away when it meets a repeat.
How much of that stretch was really in the way?
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        seen: set[str] = set()
        longest = 0
        for character in s:
            if character in seen:
                seen.clear()
            seen.add(character)
            longest = max(longest, len(seen))
        return longest
