"""Your answers match code that checks only the letters that occur in s.
What if t has one that s lacks?
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return all(s.count(letter) == t.count(letter) for letter in set(s))
