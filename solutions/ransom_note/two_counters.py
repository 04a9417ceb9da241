"""Compare two counts

Sorting was only a way to bring equal letters together, and counting does that directly.
The note can be made exactly when it needs no letter more often than the magazine has
it. A Counter gives 0 for a letter that it has not met.

Time O(n + m), for a note of n letters and a magazine of m: one pass over each.
Space O(1): at most 26 counts for each string.
"""

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        needed, stock = Counter(ransomNote), Counter(magazine)
        return all(needed[letter] <= stock[letter] for letter in needed)
