"""Every substring

The final run fills some stretch of s, so try every start and end. The cheapest way to
make a stretch all one letter is to keep its commonest letter and overwrite the rest.
kept is the count of that letter, so the stretch needs its length less kept changes.
The longest stretch that needs at most k is the answer.

Time O(n³), for n letters: each of about n²/2 stretches is counted from scratch, up to
26 times.
Space O(n): each stretch is copied.
"""


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        longest = 0
        for start in range(len(s)):
            for end in range(start + 1, len(s) + 1):
                stretch = s[start:end]
                kept = max(stretch.count(letter) for letter in set(stretch))
                if len(stretch) - kept <= k:
                    longest = max(longest, len(stretch))
        return longest
