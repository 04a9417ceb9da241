"""Sliding window with last positions

Keep a window, from left to right, that is the longest substring without repeats that
ends at right. When the new character has a copy in the window, the window must start
just past that copy. Rather than walk there one step at a time, look it up: last_seen
holds each character's latest index.

Old entries are never removed, so the copy may lie before the window. The max keeps
left from moving back, which would let an earlier repeat in again.

    [n o]o n
     n o[o]n     o was at 1, so left jumps to 2
     n o[o n]    n was at 0, before the window, so left stays

Time O(n), for n characters: one pass, with one look-up for each.
Space O(a), for an alphabet of size a: there is one entry for each character met.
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
