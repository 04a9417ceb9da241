"""Bottom-up table

The lengths must add up. Then let built[i][j] say whether the first i letters of s1 and
the first j of s2 can build the first i + j of s3. The last of those letters, s3[i + j -
1], came from one of them, so either test will do.

    from s1    it equals s1[i - 1], and built[i - 1][j]
    from s2    it equals s2[j - 1], and built[i][j - 1]

built[0][0] is true, and the last cell is the answer.

          a  c      s2 = "ac" across, s1 = "ab" down, s3 = "acab"
       T  T  T      T is true
    a  T  -  T
    b  -  -  T

Time O(m · n), for m letters in s1 and n in s2: two tests for each cell.
Space O(m · n): a cell for each pair of prefixes.
"""


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        built = [[False] * (len(s2) + 1) for _ in range(len(s1) + 1)]
        built[0][0] = True
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                if i and built[i - 1][j] and s1[i - 1] == s3[i + j - 1]:
                    built[i][j] = True
                if j and built[i][j - 1] and s2[j - 1] == s3[i + j - 1]:
                    built[i][j] = True
        return built[-1][-1]
