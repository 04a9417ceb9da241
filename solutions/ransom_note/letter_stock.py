"""One hash map of letters

One table is enough. Count the magazine's letters as a stock, and let the note spend
from it. The first letter that is out of stock settles the answer, so the rest of the
note need not be read.

    magazine "robot"   r:1  o:2  b:1  t:1
    note "toot"        t:0, o:1, o:0, and no t is left

Time O(n + m), for a note of n letters and a magazine of m: one pass over each.
Space O(1): at most 26 counts.
"""

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        for letter in ransomNote:
            if stock[letter] == 0:
                return False
            stock[letter] -= 1
        return True
