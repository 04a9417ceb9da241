"""Bottom-up with two variables

Count the readings of each prefix in turn. Its last letter took one digit or two. If the
last digit is not 0, every reading of the prefix one shorter extends by it: that is
one_back. If the last two digits make 10 to 26, every reading of the prefix two shorter
extends by them: that is two_back. Add the counts that apply. Nothing older is read
again, so two numbers replace a table. The empty prefix has one reading. The count for
all of s is the answer.

    digit      2  1  0  4
    ways    1  1  2  1  1      the 0 keeps only the reading 2, 10

Time O(n), for n digits: two tests for each.
Space O(1): it keeps two counts.
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1
        for index, digit in enumerate(s):
            ways = one_back if digit != "0" else 0
            if index > 0 and 10 <= int(s[index - 1] + digit) <= 26:
                ways += two_back
            two_back, one_back = one_back, ways
        return one_back
