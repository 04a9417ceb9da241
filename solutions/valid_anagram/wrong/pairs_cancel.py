"""Your answers match code that lets any two equal letters cancel out.
Does it matter which words the two came from?
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        mixed = 0
        for letter in s + t:
            mixed ^= ord(letter)
        return len(s) == len(t) and mixed == 0
