"""Bottom-up with a rolling row

The lengths must add up. Then take s1 a letter at a time. row[j] says whether s1 so far
and the first j letters of s2 can build the start of s3. With none of s1, that is
whether s2 and s3 agree so far.

The last letter built must be s1's latest or s2's, and what came before it must be
possible. For s1, read row[j], which still holds the answer with one letter less of s1.
For s2, read row[j - 1], which is already updated. So one row is enough, and its last
entry ends as the answer.

Time O(m · n), for m letters in s1 and n in s2: two tests for each pair of prefixes.
Space O(n): one row.
"""


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        row = [True]
        for own, wanted in zip(s2, s3):
            row.append(row[-1] and own == wanted)
        for i, letter in enumerate(s1):
            for j in range(len(s2) + 1):
                from_s1 = row[j] and letter == s3[i + j]
                from_s2 = j > 0 and row[j - 1] and s2[j - 1] == s3[i + j]
                row[j] = from_s1 or from_s2
        return row[-1]
