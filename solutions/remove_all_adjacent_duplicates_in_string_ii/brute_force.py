"""Delete and start again

Do as the statement says. Look for the first place where k equal letters stand in a
row, cut them out, and look again from the start. Each search goes back over letters
that have not changed, and each cut copies the whole string.

Time O(n²), for n letters: up to n / k searches, each of up to n · k steps.
Space O(n): each cut makes a new string.
"""


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        start = 0
        while start + k <= len(s):
            if s[start : start + k] == s[start] * k:
                s = s[:start] + s[start + k :]
                start = 0
            else:
                start += 1
        return s
