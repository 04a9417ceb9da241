"""Your answers match code that deletes at saved indices, from left to right.
Where are the later characters once the first has gone?
"""


class Solution:
    def minRemoveToMakeValid(self, s: str) -> str:
        spare: list[int] = []
        for index, character in enumerate(s):
            if character == ")" and spare and s[spare[-1]] == "(":
                spare.pop()
            elif character in "()":
                spare.append(index)
        for index in spare:
            s = s[:index] + s[index + 1 :]
        return s
