"""Every substring

A substring is fixed by its two ends, so try every pair, with the same index twice for
a single letter. Test each by walking inwards while the letters match. If the two
positions meet or cross, it is a palindrome, and counts as one. The waste is that each
walk goes over the inner substrings again, though they have tests of their own.

Time O(n³), for n letters: about n²/2 substrings, each with up to n/2 steps.
Space O(1): it keeps a few positions and the count.
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        def mirrored(left: int, right: int) -> bool:
            while left < right and s[left] == s[right]:
                left += 1
                right -= 1
            return left >= right

        count = 0
        for start in range(len(s)):
            for end in range(start, len(s)):
                if mirrored(start, end):
                    count += 1
        return count
