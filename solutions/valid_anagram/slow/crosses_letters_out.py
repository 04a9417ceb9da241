"""Each letter of s is searched for in what is left of t, which is O(n²) in all."""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        unused = list(t)
        for letter in s:
            if letter not in unused:
                return False
            unused.remove(letter)
        return not unused
