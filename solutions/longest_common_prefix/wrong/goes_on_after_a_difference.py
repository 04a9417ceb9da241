"""Your answers match code that collects every column in which the words agree.
For "cat" and "cut", can anything after the second letter belong to the answer?
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        return "".join(column[0] for column in zip(*strs) if len(set(column)) == 1)
