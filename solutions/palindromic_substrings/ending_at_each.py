"""Bottom-up, by where each one ends

Take away a palindrome's two ends, and what is left is empty, or is a palindrome that
ended one letter earlier. So a table of every range is more than is needed. starts
lists where the palindromes that end at the latest letter begin. A new letter wraps
one of them, or the empty string, if the letter just before that is the same. It is
also a palindrome alone. Each palindrome has one end, so adding up the lists' lengths
counts it once.

    s        n    o    o     n
    starts   0    1    1 2   0 3      6 in all

Time O(n²), for n letters: each looks at up to n starts.
Space O(n): it keeps the starts for one end.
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
