"""Your answers match code that always keeps the first letter of a stretch.
Where can the spare changes go when a run reaches the end of s?
"""


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        longest = 0
        for start, letter in enumerate(s):
            end, changes = start, 0
            while end < len(s) and (s[end] == letter or changes < k):
                changes += s[end] != letter
                end += 1
            longest = max(longest, end - start)
        return longest
