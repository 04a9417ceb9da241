"""Scan from every start

From each start, read on and collect the characters in seen, until one comes up again.
Any longer substring from that start would hold the same repeat, so it is safe to stop
there. Every start is tried, so the largest set gives the answer. The waste is that
the next start reads nearly the same characters again, though they are known to
differ.

Time O(n·a), for n characters and an alphabet of size a: each start reads at most a +
1 characters. With no limit on the alphabet, that is O(n²).
Space O(a): the set holds each character at most once.
"""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        longest = 0
        for start in range(len(s)):
            seen: set[str] = set()
            for end in range(start, len(s)):
                if s[end] in seen:
                    break
                seen.add(s[end])
            longest = max(longest, len(seen))
        return longest
