"""Your answers match code that returns the shortest block that tiles both strings.
When one block works, could a longer one work too?
"""


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        for length in range(1, len(str1) + 1):
            block = str1[:length]
            if not str1.replace(block, "") and not str2.replace(block, ""):
                return block
        return ""
