"""Two counts

The stack always holds some closing brackets with some opening ones on top, so two
counts describe it fully. A ")" takes a waiting "(" if there is one, since saving that
for later gains nothing. If there is none, it is stranded for good. Each waiting or
stranded bracket costs one insertion.

Time O(n), for n characters: one pass.
Space O(1): two counts.
"""


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        waiting = stranded = 0
        for bracket in s:
            if bracket == "(":
                waiting += 1
            elif waiting:
                waiting -= 1
            else:
                stranded += 1
        return waiting + stranded
