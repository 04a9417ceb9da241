"""Bottom-up with a rolling row

Take word1 a letter at a time. row[j] is the fewest edits from word1 so far to the first
j letters of word2, and above is the row from one letter ago. It is the least of three
options.

    remove word1's last letter    above[j] + 1
    add word2's last letter       row[j - 1] + 1
    replace one with the other    above[j - 1] + 1, or + 0 if they are equal

To or from an empty word, each letter takes one edit. So the first row counts up from 0,
and row i starts with i. Older rows are never read, so they are not kept. The last row's
last entry is the answer.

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
