"""Your answers match code that reverses a copy, and gives that the name s.
Does assigning to s change the list that the caller holds?
"""


class Solution:
    def reverseString(self, s: list[str]) -> None:
        s = s[::-1]
