"""Your answers match code that takes the magazine's letters only from left to right.
Can "ba" be cut up to spell "ab"?
"""


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        letters = iter(magazine)
        return all(letter in letters for letter in ransomNote)
