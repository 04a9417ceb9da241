"""Bottom-up table

Let ways[i][j] count the ways to spell the first j letters of t from the first i of s.
The ways that cross out the newest letter of s are in the cell above. If the two last
letters are equal, add the ways that keep it, from the diagonal cell. The empty prefix
of t always has one way: cross out everything.

          a  b
       1  0  0
    a  1  1  0
    a  1  2  0
    b  1  2  2      0 from above, and 2 from the diagonal

Time O(m · n), for m letters in s and n in t: constant work for each cell.
Space O(m · n): a cell for each pair of prefixes.
"""


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [[1] + [0] * len(t) for _ in range(len(s) + 1)]
        for i, letter in enumerate(s, 1):
            for j, wanted in enumerate(t, 1):
                ways[i][j] = ways[i - 1][j]
                if letter == wanted:
                    ways[i][j] += ways[i - 1][j - 1]
        return ways[-1][-1]
