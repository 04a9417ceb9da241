"""Counts afresh from each start. It stops when the changes run out, but k can be large."""


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        longest = 0
        for start in range(len(s)):
            counts: dict[str, int] = {}
            kept = 0
            for end in range(start, len(s)):
                counts[s[end]] = counts.get(s[end], 0) + 1
                kept = max(kept, counts[s[end]])
                if end - start + 1 - kept > k:
                    break
                longest = max(longest, end - start + 1)
        return longest
