"""Your answers match code that returns "" when it finds no letter that differs.
What is the answer when your loop gets all the way through the shortest word?
"""


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        for index, column in enumerate(zip(*strs)):
            if len(set(column)) > 1:
                return strs[0][:index]
        return ""
