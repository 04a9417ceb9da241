"""Bottom-up with a rolling row

Take word1 a letter at a time. row[j] is the fewest edits from word1 so far to the first
j letters of word2, and above is the row from one letter ago. A cell comes from above by
a removal, from the left by an addition, or from the diagonal by a replacement, which is
free for equal letters. Older rows are never read, so they need not be kept.

Time O(m · n), for words of m and n letters: constant work for each pair of letters.
Space O(n): two rows.
"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for i, old in enumerate(word1, 1):
            row = [i]
            for j, new in enumerate(word2, 1):
                replace = above[j - 1] + (old != new)
                row.append(min(replace, above[j] + 1, row[j - 1] + 1))
            above = row
        return above[-1]
