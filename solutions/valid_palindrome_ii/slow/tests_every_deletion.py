"""It walks the string again for each letter that could be deleted."""


class Solution:
    def validPalindrome(self, s: str) -> bool:
        for i in range(len(s)):
            rest = s[:i] + s[i + 1 :]
            if all(rest[j] == rest[-1 - j] for j in range(len(rest) // 2)):
                return True
        return False
