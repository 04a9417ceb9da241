"""Expand the innermost group

The first closing bracket and the last opening one before it have only letters between
them. Read the count in front, write that group out in full, and repeat until there are
no brackets. Each round keeps the meaning of the string, but searches and copies all of
it again.

Time O(g · (n + m)), for g groups, n characters and m letters of text: a copy for each
group.
Space O(n + m): the string as it grows.
"""


class Solution:
    def decodeString(self, s: str) -> str:
        while "]" in s:
            end = s.index("]")
            start = opening = s.rindex("[", 0, end)
            while start > 0 and s[start - 1].isdigit():
                start -= 1
            group = s[opening + 1 : end] * int(s[start:opening])
            s = s[:start] + group + s[end + 1 :]
        return s
