"""Left to right: a palindrome that ends here wraps one that just ended.

Time O(n²), space O(n).
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        starts: list[int] = []
        for end, letter in enumerate(s):
            insides = [*starts, end]  # The last is the empty string.
            starts = [i - 1 for i in insides if i > 0 and s[i - 1] == letter]
            starts.append(end)
            count += len(starts)
        return count
