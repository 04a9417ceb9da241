"""Bottom-up table

Let ways[end] count the readings of the first end digits. The last letter took one
digit or two. One digit is a letter unless it is 0, and then each reading in
ways[end - 1] extends by it. Two digits are a letter from 10 to 26, and then each
reading in ways[end - 2] does. The groups never overlap, so their counts add, and no
reading is spelt out. The empty prefix has one reading.

    digit      2  1  0  4
    ways    1  1  2  1  1

Time O(n), for n digits: two tests for each.
Space O(n): the table has a count for each prefix.
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [1] + [0] * len(s)
        for end in range(1, len(s) + 1):
            if s[end - 1] != "0":
                ways[end] += ways[end - 1]
            if end >= 2 and 10 <= int(s[end - 2 : end]) <= 26:
                ways[end] += ways[end - 2]
        return ways[-1]
