"""Your answers match code that compares only the first word of the list with the last.
In what order must the words be, for those two to speak for the rest?
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefix = strs[0]
        while not strs[-1].startswith(prefix):
            prefix = prefix[:-1]
        return prefix
