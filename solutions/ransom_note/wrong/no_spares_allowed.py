"""Your answers match code that wants exactly as many copies of a letter as the note has.
Does it matter if the magazine has more?
"""

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        needed, stock = Counter(ransomNote), Counter(magazine)
        return all(needed[letter] == stock[letter] for letter in needed)
